//! The facts of real failed calls, and the cases that re-stage them on hashlab's own fixtures.

mod shape;
mod stage;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use hashlab_yaml::Source;
use serde::Deserialize;

use crate::{Case, Provenance};
use shape::LineKind;
use shape::Operation;
use shape::Setup;
use shape::Shape;
use shape::Sighting;

/// The failed calls of one source.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mistakes {
    /// A link to the project that ran the models.
    pub source: String,
    /// How many edit calls each model made, failed or not.
    pub calls: BTreeMap<String, usize>,
    /// How many failed calls cannot be staged, by reason.
    pub left_out: BTreeMap<String, usize>,
    shapes: Vec<Shape>,
    #[serde(skip)]
    path: &'static str,
    #[serde(skip)]
    text: &'static str,
}

/// The failed calls to a hashline tool that ship with hashlab.
pub fn recorded() -> &'static Mistakes {
    static LOADED: LazyLock<Mistakes> = LazyLock::new(|| {
        load(
            "corpus/mistakes/oh-my-pi.yaml",
            include_str!("../../mistakes/oh-my-pi.yaml"),
        )
    });
    &LOADED
}

/// Those to a search-and-replace tool.
pub fn of_searches() -> &'static Mistakes {
    static LOADED: LazyLock<Mistakes> = LazyLock::new(|| {
        load(
            "corpus/mistakes/entire.yaml",
            include_str!("../../mistakes/entire.yaml"),
        )
    });
    &LOADED
}

/// Mistakes that a design invites, and that no record could have. They are made up, and so are no cases of `check`.
pub fn assumed() -> &'static Mistakes {
    static LOADED: LazyLock<Mistakes> = LazyLock::new(|| {
        load(
            "corpus/mistakes/assumed.yaml",
            include_str!("../../mistakes/assumed.yaml"),
        )
    });
    &LOADED
}

fn load(path: &'static str, text: &'static str) -> Mistakes {
    let parsed = Source::new(path, text).parse();
    let parsed = parsed.unwrap_or_else(|error| panic!("the built-in mistakes are broken: {error}"));
    Mistakes {
        path,
        text,
        ..parsed
    }
}

impl Mistakes {
    /// A case for each group of like calls. Its origin has their model and their count.
    pub fn cases(&self) -> Vec<Case> {
        let mut cases = Vec::new();
        for shape in &self.shapes {
            for (position, sighting) in shape.seen.iter().enumerate() {
                let mut case = self.case(shape, position);
                case.id += &format!("/{position}");
                case.origin.model = Some(sighting.model.clone());
                case.origin.count = Some(sighting.count);
                cases.push(case);
            }
        }
        cases
    }

    /// Each shape, staged as it was most often seen.
    pub(crate) fn one_case_for_each_shape(&self) -> Vec<Case> {
        let lines = self.text.lines().zip(1..);
        let starts = lines.filter(|(line, _)| line.starts_with("  - name: "));
        let mut cases = Vec::new();
        for (shape, (_, line_number)) in self.shapes.iter().zip(starts) {
            let mut case = self.case(shape, 0);
            case.location = format!("{}:{line_number}", self.path);
            case.origin.model = Some(shape.seen[0].model.clone());
            case.origin.count = Some(shape.seen.iter().map(|sighting| sighting.count).sum());
            cases.push(case);
        }
        cases
    }

    fn case(&self, shape: &Shape, position: usize) -> Case {
        let class = shape.slip.class;
        let id = format!("slip/{class}/{}", shape.name);
        // The seed depends on nothing but the name, so that a case keeps its digest when the data grows.
        let seed = xxhash_rust::xxh32::xxh32(id.as_bytes(), position as u32);
        let (fixture, steps) = stage::stage(shape, &shape.seen[position], seed as usize);
        let mut case = Case {
            id,
            class: class.to_string(),
            about: class.sentence().into(),
            fixture: Some(fixture.into()),
            steps,
            ..Case::default()
        };
        case.origin.provenance = Provenance::Restaged;
        case.origin.source = Some(self.source.clone());
        case
    }
}
