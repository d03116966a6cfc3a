//! The reference engine as an MCP server on stdio.

mod input;

use std::path::Path;
use std::sync::{Arc, Mutex};

use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine as _};
use hashlab_engine::{DiskStore, Engine, Outcome, Session};
use rmcp::model::{
    CallToolRequestParams, CallToolResponse, CallToolResult, ContentBlock, Implementation,
    ListToolsResult, MetaObject, PaginatedRequestParams, ServerCapabilities, ServerConfig, Tool,
};
use rmcp::service::RequestContext;
use rmcp::transport::async_rw::AsyncRwTransport;
use rmcp::{ErrorData, RoleServer, ServerHandler, ServiceExt};
use serde_json::{Value, json};

use crate::meta_keys::{RESULT_KEY, TURN_KEY};

struct Server {
    tools: Vec<Tool>,
    session: Mutex<Session<DiskStore>>,
}

/// Serves until stdin closes.
pub(crate) fn serve(engine: Arc<Engine>, root: &Path) -> Result<()> {
    let tools = engine.tools().into_iter().map(|tool| {
        Tool::new(
            tool.name,
            tool.description,
            tool.schema.as_object().cloned().unwrap_or_default(),
        )
    });
    let server = Server {
        tools: tools.collect(),
        session: Mutex::new(Session::new(engine, DiskStore::new(root)?)),
    };
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()?;
    let served = runtime.block_on(async {
        // The input has been held to the stated limit already, and rmcp's own is lower.
        let transport = AsyncRwTransport::new_server(input::bounded_stdin(), tokio::io::stdout())
            .with_max_line_length(usize::MAX);
        server.serve(transport).await?.waiting().await?;
        Ok(())
    });
    // A write to a client that has stopped reading cannot be cancelled, so waiting for it could hang.
    runtime.shutdown_background();
    served
}

impl ServerHandler for Server {
    fn get_info(&self) -> ServerConfig {
        ServerConfig::new(ServerCapabilities::builder().enable_tools().build())
            .with_server_info(Implementation::new("hashlab", env!("CARGO_PKG_VERSION")))
    }

    async fn list_tools(
        &self,
        _: Option<PaginatedRequestParams>,
        _: RequestContext<RoleServer>,
    ) -> Result<ListToolsResult, ErrorData> {
        Ok(ListToolsResult::with_all_items(self.tools.clone()))
    }

    /// The arguments reach the engine unchecked, so that malformed calls reach repair.
    async fn call_tool(
        &self,
        request: CallToolRequestParams,
        context: RequestContext<RoleServer>,
    ) -> Result<CallToolResponse, ErrorData> {
        let arguments = Value::Object(request.arguments.unwrap_or_default());
        if request.name == input::TOO_LARGE {
            let limit = arguments["limit"].as_str().unwrap_or_default();
            let message = format!("The call is over the limit of {limit}. Nothing was written.");
            return Err(ErrorData::invalid_params(message, None));
        }
        if self.tools.iter().all(|tool| tool.name != request.name) {
            return Err(ErrorData::invalid_params(
                hashlab_yaml::unknown(
                    "tool",
                    &request.name,
                    self.tools.iter().map(|tool| &*tool.name),
                ),
                None,
            ));
        }
        let mut session = self
            .session
            .lock()
            .map_err(|_| ErrorData::internal_error("an earlier call panicked", None))?;
        let reply = match context.meta.0.0.get(TURN_KEY).and_then(Value::as_i64) {
            Some(turn) => session.call_in_turn(turn, &request.name, arguments),
            None => session.call(&request.name, arguments),
        };
        let meta = MetaObject([(RESULT_KEY.into(), json!(reply))].into_iter().collect());
        let image = reply.image.map(|image| {
            ContentBlock::image(BASE64_STANDARD.encode(&*image.bytes), image.media_type)
        });
        let content = std::iter::once(ContentBlock::text(reply.text))
            .chain(image)
            .collect();
        let mut result = if reply.outcome == Outcome::Refused {
            CallToolResult::error(content)
        } else {
            CallToolResult::success(content)
        };
        result.meta = Some(meta);
        Ok(result.into())
    }
}
