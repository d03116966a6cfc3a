use anyhow::Result;
use schemars::schema_for;
use serde_json::{Value, json};

use super::{Exit, print};
use crate::{Baseline, Manifest, Results};

/// Print the JSON Schema of a stored format
#[derive(clap::Args)]
#[command(after_help = "Example:\n  hashlab schema manifest > manifest.schema.json")]
pub(super) struct Arguments {
    /// The format
    format: Stored,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Stored {
    Cases,
    Profile,
    Manifest,
    Baseline,
    Results,
    Comparison,
    Timings,
}

impl Arguments {
    pub(super) fn run(self) -> Result<Exit> {
        let schema = match self.format {
            Stored::Cases => schema_for!(hashlab_corpus::CaseFile).into(),
            Stored::Profile => profile(),
            Stored::Manifest => schema_for!(Manifest).into(),
            Stored::Baseline => schema_for!(Baseline).into(),
            Stored::Results => schema_for!(Results).into(),
            Stored::Comparison => schema_for!(crate::compare::Comparison).into(),
            Stored::Timings => schema_for!(crate::bench::Timings).into(),
        };
        print(&format!("{schema:#}\n"))?;
        Ok(Exit::AllWell)
    }
}

/// A profile file may leave any key to the one that it extends, and may give a format or a policy by name.
fn profile() -> Value {
    let mut schema = Value::from(schema_for!(hashlab_engine::Profile));
    let extend = json!({"description": "What this starts from. Mappings merge, and other values replace.", "type": "string"});
    for part in ["", "/$defs/Definition", "/$defs/Policy", "/$defs/Recipe"] {
        if let Some(Value::Object(fields)) = schema.pointer_mut(part) {
            fields.shift_remove("required");
            if !part.ends_with("Recipe") {
                fields["properties"]["extend"] = extend.clone();
            }
        }
    }
    for key in ["format", "policy"] {
        let property = &mut schema["properties"][key];
        *property = json!({"description": property["description"], "anyOf": [{"type": "string"}, {"$ref": property["$ref"]}]});
    }
    schema
}
