//! Asks an MCP server for its tools, and is as lenient about the answer as hosts are.

use std::time::Duration;

use rmcp::RoleClient;
use rmcp::model::{ClientRequest, ListToolsRequest, PaginatedRequestParams};
use rmcp::service::RunningService;
use serde_json::json;

use super::mcp_host::Host;
use crate::call::ToolInfo;

const MOST_PAGES: usize = 100;
/// How long a server that lists no tools, and says that its list may change, gets to announce some.
const TIME_TO_ANNOUNCE: Duration = Duration::from_secs(3);

type Client = RunningService<RoleClient, Host>;

/// At least one tool, or else a sentence that says why there is none.
pub(super) async fn list(client: &Client) -> Result<Vec<ToolInfo>, String> {
    let mut tools = every_page(client).await?;
    let may_change = client
        .peer_info()
        .is_some_and(|about| json!(about.capabilities)["tools"]["listChanged"] == true);
    if tools.is_empty() && may_change {
        let announced = client.service().tools_changed.notified();
        if tokio::time::timeout(TIME_TO_ANNOUNCE, announced)
            .await
            .is_ok()
        {
            tools = every_page(client).await?;
        }
    }
    if tools.is_empty() {
        return Err("Its answer to `tools/list` has no tools.".into());
    }
    Ok(tools)
}

async fn every_page(client: &Client) -> Result<Vec<ToolInfo>, String> {
    let mut tools: Vec<ToolInfo> = Vec::new();
    let mut cursor = None;
    for _ in 0..MOST_PAGES {
        let request =
            ListToolsRequest::with_param(PaginatedRequestParams::default().with_cursor(cursor));
        let answer = client
            .send_request(ClientRequest::ListToolsRequest(request))
            .await;
        // As JSON, since a page with one faulty tool is no valid list.
        let page = json!(answer.map_err(|error| format!("Its `tools/list` failed: {error}."))?);
        let known = tools.len();
        for listed in page["tools"].as_array().into_iter().flatten() {
            let name = listed["name"].as_str().unwrap_or_default();
            if !name.is_empty() && tools.iter().all(|tool| tool.name != name) {
                tools.push(ToolInfo {
                    name: name.to_owned(),
                    description: listed["description"]
                        .as_str()
                        .unwrap_or_default()
                        .to_owned(),
                    schema: listed["inputSchema"].clone(),
                });
            }
        }
        cursor = page["nextCursor"].as_str().map(String::from);
        // Some servers give a cursor on every page, and the same page for each.
        let is_a_repeat = known > 0 && tools.len() == known;
        if cursor.is_none() || is_a_repeat {
            break;
        }
    }
    Ok(tools)
}
