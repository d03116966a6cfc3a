//! What hashlab is to an MCP server: a host whose one root is the workspace.

// The newest revision deprecates roots, but servers that take their folder from them are still about.
#![allow(deprecated)]

use std::path::Path;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use rmcp::model::{ClientConfig, ListRootsResult, ProtocolVersion, Root};
use rmcp::service::{NotificationContext, RequestContext};
use rmcp::{ClientHandler, ErrorData, RoleClient};
use tokio::sync::Notify;

const ESCAPED_IN_A_PATH: &AsciiSet = &NON_ALPHANUMERIC
    .remove(b'/')
    .remove(b':')
    .remove(b'.')
    .remove(b'-')
    .remove(b'_');

pub(super) struct Host {
    root_uri: String,
    pub(super) tools_changed: Notify,
}

impl Host {
    pub(super) fn new(workspace: &Path) -> Self {
        let path = workspace
            .to_string_lossy()
            .replace(std::path::MAIN_SEPARATOR, "/");
        let path = utf8_percent_encode(path.trim_start_matches('/'), ESCAPED_IN_A_PATH);
        Self {
            root_uri: format!("file:///{path}"),
            tools_changed: Notify::new(),
        }
    }
}

impl ClientHandler for Host {
    fn get_info(&self) -> ClientConfig {
        // The newest revision with a handshake that every server in this field speaks.
        let mut config =
            ClientConfig::default().with_protocol_version(ProtocolVersion::V_2025_06_18);
        config.capabilities.roots = Some(Default::default());
        config
    }

    async fn on_tool_list_changed(&self, _: NotificationContext<RoleClient>) {
        self.tools_changed.notify_one();
    }

    async fn list_roots(
        &self,
        _: RequestContext<RoleClient>,
    ) -> Result<ListRootsResult, ErrorData> {
        Ok(ListRootsResult::new(vec![Root::new(&self.root_uri)]))
    }
}
