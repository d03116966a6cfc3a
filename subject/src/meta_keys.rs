//! hashlab's keys in MCP's `_meta`, which its client and its server share.

/// In a reply: the outcome, the kind of refusal and the rules that fired.
pub const RESULT_KEY: &str = "hashlab/result";
/// In a request: the turn of the conversation.
pub const TURN_KEY: &str = "hashlab/turn";
