//! An MCP server on stdio.

use std::io;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use rmcp::model::{
    CallToolRequestParams, CallToolResult, ContentBlock, ErrorCode, MetaObject, ProtocolVersion,
    RequestMetaObject, ResourceContents,
};
use rmcp::service::{
    ClientInitializeError, ClientLifecycleMode, ClientServiceExt, RunningService, RxJsonRpcMessage,
    TxJsonRpcMessage,
};
use rmcp::{RoleClient, ServiceError};
use serde::Deserialize;
use tokio::runtime::Runtime;

use super::mcp_host::Host;
use super::process::{Pipes, Process};
use super::surrogates::{parse_lossily, with_halves};
use super::{Launch, Link, START_UP_FACTOR, mcp_tools, runtime, within};
use crate::call::{Call, Failure, Response, ToolInfo};
use crate::meta_keys::{RESULT_KEY, TURN_KEY};

/// rmcp's own transport passes over a line that is not a message. Here that line is a finding.
struct StrictPipes {
    pipes: Pipes,
    stray: Arc<OnceLock<Vec<u8>>>,
}

impl rmcp::transport::Transport<RoleClient> for StrictPipes {
    type Error = io::Error;

    fn send(
        &mut self,
        message: TxJsonRpcMessage<RoleClient>,
    ) -> impl Future<Output = io::Result<()>> + Send + 'static {
        let sent = serde_json::to_string(&message)
            .map_err(io::Error::other)
            .and_then(|line| {
                self.pipes
                    .input
                    .send(with_halves(line + "\n").into_bytes())
                    .map_err(|_| io::ErrorKind::BrokenPipe.into())
            });
        std::future::ready(sent)
    }

    async fn receive(&mut self) -> Option<RxJsonRpcMessage<RoleClient>> {
        loop {
            let line = self.pipes.output.recv().await?;
            if !line.trim_ascii().is_empty() {
                return parse_lossily(&line)
                    .map_err(|_| self.stray.set(line.clone()))
                    .ok();
            }
        }
    }

    async fn close(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub struct Mcp {
    client: Option<Arc<RunningService<RoleClient, Host>>>,
    // It owns the pipes, and goes first so that stdin is closed by the time that the process is waited for.
    runtime: Runtime,
    process: Process,
    stray: Arc<OnceLock<Vec<u8>>>,
    timeout: Duration,
    /// Or else why it lists none.
    tools: Result<Vec<ToolInfo>, String>,
}

/// Why a server did not start.
enum NoStart {
    /// It answered the first request with this error.
    Declined(String),
    Failed(Failure),
}

impl From<Failure> for NoStart {
    fn from(failure: Failure) -> Self {
        Self::Failed(failure)
    }
}

impl Mcp {
    /// `initialize` comes first, since many small servers break down on any request that they do not know.
    pub fn start(launch: &Launch) -> Result<Self, Failure> {
        let of_initialize = match Self::start_with(launch, ClientLifecycleMode::Initialize) {
            Ok(link) => return Ok(link),
            Err(NoStart::Failed(failure)) => return Err(failure),
            Err(NoStart::Declined(error)) => launch.secrets.hide(error),
        };
        let without_handshake = ClientLifecycleMode::Discover {
            preferred_versions: vec![ProtocolVersion::V_2026_07_28],
        };
        Self::start_with(launch, without_handshake).map_err(|_| {
            Failure::Crashed(format!(
                "it declined `initialize` ({of_initialize}), and `server/discover` failed too"
            ))
        })
    }

    fn start_with(launch: &Launch, lifecycle: ClientLifecycleMode) -> Result<Self, NoStart> {
        let (process, pipes) = Process::spawn(launch.command(), launch)?;
        let stray = Arc::<OnceLock<_>>::default();
        let transport = StrictPipes {
            pipes,
            stray: stray.clone(),
        };
        let mut link = Self {
            client: None,
            process,
            stray,
            runtime: runtime()?,
            timeout: launch.timeout,
            tools: Ok(Vec::new()),
        };
        let patience = launch.timeout * START_UP_FACTOR;
        let starting = Host::new(&launch.workspace).serve_with_lifecycle(transport, lifecycle);
        let client = match within(&link.runtime, patience, starting) {
            Some(Ok(client)) => client,
            Some(Err(ClientInitializeError::JsonRpcError(error))) => {
                return Err(NoStart::Declined(error.message.into_owned()));
            }
            Some(Err(error)) => {
                let reason = format!("its answer to `initialize` is not valid MCP: {error}");
                return Err(link.broke(&reason).into());
            }
            None => return Err(link.process.timed_out(patience).into()),
        };
        let listed = within(&link.runtime, launch.timeout, mcp_tools::list(&client));
        link.tools = listed.unwrap_or_else(|| Err("It did not answer `tools/list`.".into()));
        link.client = Some(Arc::new(client));
        Ok(link)
    }

    fn response(
        &mut self,
        answer: Result<CallToolResult, ServiceError>,
    ) -> Result<Response, Failure> {
        match answer {
            Ok(result) => Ok(response_of(result)),
            Err(ServiceError::McpError(error)) => Ok(Response {
                is_exception: error.code == ErrorCode::INTERNAL_ERROR,
                ..Response::refused(error.message)
            }),
            Err(error) => Err(self.broke(&format!("it broke the protocol: {error}"))),
        }
    }

    fn broke(&mut self, otherwise: &str) -> Failure {
        match self.stray.get() {
            Some(line) => self.process.printed_stray_text(line),
            None if self.process.has_flooded()
                || self.process.wait(Duration::from_millis(200)).is_some() =>
            {
                self.process.went_quiet()
            }
            None => self.process.crashed(otherwise),
        }
    }
}

impl Link for Mcp {
    fn call(&mut self, call: &Call, turn: i64) -> Result<Response, Failure> {
        self.process.begin_call();
        let client = self.client.as_ref().expect("set by `start`");
        let answer = self.process.answer(
            &self.runtime,
            self.timeout,
            client.call_tool(request(call, turn)),
        );
        let answer = answer.ok_or_else(|| self.process.timed_out(self.timeout))?;
        self.response(answer)
    }

    fn call_together(&mut self, calls: &[Call], turn: i64) -> Result<Vec<Response>, Failure> {
        self.process.begin_call();
        let client = self.client.as_ref().expect("set by `start`");
        let mut in_flight = Vec::new();
        for call in calls {
            let client = client.clone();
            let request = request(call, turn);
            in_flight.push(
                self.runtime
                    .spawn(async move { client.call_tool(request).await }),
            );
        }
        let mut responses = Vec::new();
        for task in in_flight {
            let answer = self.process.answer(&self.runtime, self.timeout, task);
            let answer = answer.ok_or_else(|| self.process.timed_out(self.timeout))?;
            responses.push(self.response(answer.map_err(|error| Failure::Harness(error.into()))?)?);
        }
        Ok(responses)
    }

    fn name(&self) -> Option<String> {
        let about = self.client.as_ref()?.peer_info()?;
        Some(about.server_info.as_ref()?.name.clone())
    }

    fn version(&self) -> Option<String> {
        let about = self.client.as_ref()?.peer_info()?;
        Some(about.server_info.as_ref()?.version.clone())
    }

    fn limit_file_size(&mut self, bytes: Option<u64>) -> Result<(), Failure> {
        self.process.limit_file_size(bytes)
    }

    fn tools(&self) -> Option<&[ToolInfo]> {
        self.tools.as_deref().ok()
    }

    fn why_no_tools(&self) -> Option<&str> {
        self.tools.as_ref().err().map(String::as_str)
    }
}

impl Drop for Mcp {
    fn drop(&mut self) {
        let _inside = self.runtime.enter();
        self.client = None;
    }
}

fn request(call: &Call, turn: i64) -> CallToolRequestParams {
    let mut request = CallToolRequestParams::new(call.tool.clone());
    request.arguments = call.arguments.as_object().cloned();
    let meta = [(TURN_KEY.into(), turn.into())].into_iter().collect();
    request.meta = Some(RequestMetaObject(MetaObject(meta)));
    request
}

fn text_of(block: &ContentBlock) -> Option<&str> {
    match block.as_resource().map(|embedded| &embedded.resource) {
        Some(ResourceContents::TextResourceContents { text, .. }) => Some(text),
        _ => Some(&block.as_text()?.text),
    }
}

fn response_of(result: CallToolResult) -> Response {
    let texts: Vec<_> = result.content.iter().filter_map(text_of).collect();
    let structured = result.structured_content.as_ref().map(ToString::to_string);
    let text = match &structured {
        Some(structured) if texts.is_empty() => structured.clone(),
        _ => texts.join("\n"),
    };
    let stated = result
        .meta
        .as_ref()
        .and_then(|meta| Response::deserialize(meta.0.get(RESULT_KEY)?).ok());
    Response {
        text,
        structured,
        refused: result.is_error == Some(true),
        ..stated.unwrap_or_default()
    }
}
