//! The reference engine as an MCP server on stdio.

mod input;
mod roots;

use std::io::Write;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine as _};
use hashlab_engine::{DiskStore, Engine, Outcome, Reply, Session, dialect};
use rmcp::model::{
    CallToolRequestParams, CallToolResponse, CallToolResult, ContentBlock, Implementation,
    ListToolsResult, MetaObject, PaginatedRequestParams, ServerCapabilities, ServerConfig, Tool,
    ToolAnnotations,
};
use rmcp::service::{NotificationContext, RequestContext};
use rmcp::transport::async_rw::AsyncRwTransport;
use rmcp::{ErrorData, Peer, RoleServer, ServerHandler, ServiceExt};
use serde_json::{Value, json};
use tokio::sync::{Mutex, MutexGuard};

use crate::meta_keys::{RESULT_KEY, TURN_KEY};

const NO_ROOT: &str = "warning: hashlab was started in / and the client names no root, so paths start from / and \
                       every file on this machine can be edited. Give --root DIR.";

struct Server {
    tools: Vec<Tool>,
    /// Calls wait for this in the order in which they came.
    state: Mutex<State>,
}

struct State {
    session: Session<DiskStore>,
    /// Nobody named a root and the working folder is `/`, so the client is still to be asked.
    needs_root: bool,
}

/// Serves the files under `root`, or else under the working folder, until stdin closes.
pub(crate) fn serve(engine: Arc<Engine>, root: Option<&Path>) -> Result<()> {
    let folder = root.unwrap_or(Path::new("."));
    ensure!(
        folder.is_dir(),
        "the root {} is not a folder",
        folder.display()
    );
    let store =
        DiskStore::new(folder).with_context(|| format!("cannot use {}", folder.display()))?;
    let needs_root = root.is_none() && std::env::current_dir()?.parent().is_none();
    let server = Server {
        tools: engine.tools().into_iter().map(describe).collect(),
        state: Mutex::new(State {
            session: Session::new(engine, store),
            needs_root,
        }),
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

fn describe(tool: dialect::Tool) -> Tool {
    let annotations = ToolAnnotations::new()
        .read_only(tool.is_read_only)
        .destructive(!tool.is_read_only)
        .open_world(false);
    let schema = tool.schema.as_object().cloned().unwrap_or_default();
    Tool::new(tool.name, tool.description, schema).with_annotations(annotations)
}

impl Server {
    /// The state, once its root is settled.
    async fn rooted_state(&self, client: &Peer<RoleServer>) -> MutexGuard<'_, State> {
        let mut state = self.state.lock().await;
        if state.needs_root {
            match roots::clients_store(client).await {
                Some(store) => *state.session.store_mut() = store,
                // A host that has closed stderr must not stop the server.
                None => _ = writeln!(std::io::stderr(), "{NO_ROOT}"),
            }
            state.needs_root = false;
        }
        state
    }
}

impl ServerHandler for Server {
    fn get_info(&self) -> ServerConfig {
        ServerConfig::new(ServerCapabilities::builder().enable_tools().build())
            .with_server_info(Implementation::new("hashlab", env!("CARGO_PKG_VERSION")))
    }

    async fn on_initialized(&self, context: NotificationContext<RoleServer>) {
        drop(self.rooted_state(&context.peer).await);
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
        if request.name == input::REFUSED {
            let reason = arguments["reason"].as_str().unwrap_or_default();
            return Err(ErrorData::invalid_params(
                format!("{reason} Nothing was written."),
                None,
            ));
        }
        if self.tools.iter().all(|tool| tool.name != request.name) {
            let names = self.tools.iter().map(|tool| &*tool.name);
            return Err(ErrorData::invalid_params(
                hashlab_yaml::unknown("tool", &request.name, names),
                None,
            ));
        }
        let session = &mut self.rooted_state(&context.peer).await.session;
        let reply = match context.meta.0.0.get(TURN_KEY).and_then(Value::as_i64) {
            Some(turn) => session.call_in_turn(turn, &request.name, arguments),
            None => session.call(&request.name, arguments),
        };
        Ok(to_result(reply).into())
    }
}

fn to_result(reply: Reply) -> CallToolResult {
    let meta = MetaObject([(RESULT_KEY.into(), json!(reply))].into_iter().collect());
    let mut content = vec![ContentBlock::text(reply.text)];
    if let Some(image) = reply.image {
        content.push(ContentBlock::image(
            BASE64_STANDARD.encode(&*image.bytes),
            image.media_type,
        ));
    }
    let mut result = if reply.outcome == Outcome::Refused {
        CallToolResult::error(content)
    } else {
        CallToolResult::success(content)
    };
    result.meta = Some(meta);
    result
}
