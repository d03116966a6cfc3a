//! The reference engine as an MCP server on stdio.

mod input;
mod roots;
mod traffic;

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use base64::prelude::{BASE64_STANDARD, Engine as _};
use hashlab_engine::{DiskStore, Engine, Outcome, Reply, Session, dialect};
use hashlab_subject::meta_keys::{RESULT_KEY, TURN_KEY};
use rmcp::model::{
    CallToolRequestParams, CallToolResponse, CallToolResult, ContentBlock, Implementation,
    ListToolsResult, MetaObject, PaginatedRequestParams, ServerCapabilities, ServerConfig, Tool,
    ToolAnnotations,
};
use rmcp::service::{NotificationContext, RequestContext, ServerInitializeError};
use rmcp::transport::async_rw::AsyncRwTransport;
use rmcp::{ErrorData, Peer, RoleServer, ServerHandler, ServiceExt};
use serde_json::{Value, json};
use tokio::sync::{Mutex, OwnedMutexGuard};

use self::traffic::{Traffic, Turn, Watched};

const NO_ROOT: &str = "hashlab was started in / and the client names no root, so it serves no files. Give --root DIR.";

struct Server {
    tools: Vec<Tool>,
    traffic: Traffic,
    /// Calls wait for this in the order in which they came.
    state: Arc<Mutex<State>>,
}

struct State {
    session: Session<DiskStore>,
    root: Root,
}

#[derive(PartialEq)]
enum Root {
    Known,
    /// Nobody named one and the working folder is `/`, so the client is still to be asked.
    ToBeAsked,
    Missing,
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
    let is_known = root.is_some() || !roots::is_the_whole_disk(folder);
    let traffic = Traffic::default();
    let tools = engine.tools().into_iter().map(describe).collect();
    let state = Arc::new(Mutex::new(State {
        session: Session::new(engine, store),
        root: if is_known {
            Root::Known
        } else {
            Root::ToBeAsked
        },
    }));
    let server = Server {
        tools,
        traffic: traffic.clone(),
        state: state.clone(),
    };
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()?;
    let served = runtime.block_on(async {
        // The input has been held to the stated limit already, and rmcp's own is lower.
        let inner = AsyncRwTransport::new_server(input::bounded_stdin(traffic.clone()), tokio::io::stdout())
            .with_max_line_length(usize::MAX);
        let running = match server.serve(Watched { inner, traffic }).await {
            Err(ServerInitializeError::ConnectionClosed(_)) => {
                bail!("stdin closed before a client had connected. `serve` is for an MCP host to start; in a shell, use `read` and `edit`")
            }
            started => started?,
        };
        running.waiting().await?;
        // The lock also waits for a write that is under way.
        ensure!(state.lock().await.root == Root::Known, NO_ROOT);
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
    async fn rooted_state(
        &self,
        client: &Peer<RoleServer>,
    ) -> Result<OwnedMutexGuard<State>, ErrorData> {
        let mut state = self.state.clone().lock_owned().await;
        if state.root == Root::ToBeAsked {
            state.root = Root::Missing;
            if let Some(store) = roots::clients_store(client).await {
                *state.session.store_mut() = store;
                state.root = Root::Known;
            }
        }
        match state.root {
            Root::Known => Ok(state),
            _ => Err(ErrorData::invalid_request(NO_ROOT, None)),
        }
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
        let mut state = self.rooted_state(&context.peer).await?;
        let Some(Turn {
            deliveries,
            cancellation,
        }) = self.traffic.ledger().take_call(&context.id)
        else {
            return Err(ErrorData::invalid_request("The call was cancelled.", None));
        };
        let turn = context.meta.0.0.get(TURN_KEY).and_then(Value::as_i64);
        // On a thread of its own, since it may wait for a file's lock while pings and cancellations arrive.
        let call = tokio::task::spawn_blocking(move || {
            let session = &mut state.session;
            for delivery in deliveries {
                session.settle_oldest_reply(delivery);
            }
            session.store_mut().obey(cancellation);
            session.call_in_flight(turn, &request.name, arguments)
        });
        let reply = call
            .await
            .map_err(|panic| ErrorData::internal_error(panic.to_string(), None))?;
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
