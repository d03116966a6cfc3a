//! Flattens the JSON Schema of a tool's arguments into forms: lists of the places where a value can go.

use serde_json::{Value, json};

use super::words::{PATH, PAYLOAD, TOKEN, Words};

/// Schemas may refer to themselves, and unions multiply.
const DEEPEST: usize = 10;
const MOST_FORMS: usize = 48;
/// The length of a tuple whose schema gives none: a first anchor, a last anchor and a text.
const USUAL_TUPLE: u64 = 3;
const LONGEST_TUPLE: u64 = 8;

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Step {
    Key(String),
    Index(usize),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Text,
    Number,
    Texts,
    Numbers,
    Boolean,
    Null,
}

/// A place for one plain value.
#[derive(Debug, Clone, Default)]
pub(super) struct Slot {
    pub(super) place: Vec<Step>,
    /// Its own key. A member of a tuple has none.
    pub(super) name: Words,
    /// The keys above it.
    pub(super) parents: Words,
    pub(super) description: String,
    pub(super) kinds: Vec<Kind>,
    /// The only values that it takes, if it has no `kinds`.
    pub(super) choices: Vec<Value>,
    pub(super) default: Option<Value>,
    pub(super) is_required: bool,
    /// Its schema gives no type, so `kinds` are only possibilities.
    pub(super) is_untyped: bool,
}

impl Slot {
    pub(super) fn takes(&self, kind: Kind) -> bool {
        self.kinds.contains(&kind)
    }

    pub(super) fn names_a_path(&self) -> bool {
        self.name.has(PATH) && !self.name.has_any(&[TOKEN, PAYLOAD])
    }

    /// Such as `edits.0.pos`.
    pub(super) fn label(&self) -> String {
        let name = |step: &Step| match step {
            Step::Key(key) => key.clone(),
            Step::Index(index) => index.to_string(),
        };
        self.place.iter().map(name).collect::<Vec<_>>().join(".")
    }
}

/// One layout of the arguments, with one branch of each union, and one item in each list.
#[derive(Debug, Clone, Default)]
pub(super) struct Form {
    pub(super) slots: Vec<Slot>,
    /// The innermost list of items, which a batch would fill.
    pub(super) list: Option<Vec<Step>>,
    pub(super) most_items: Option<u64>,
}

pub(super) fn forms_of(schema: &Value) -> Vec<Form> {
    let mut forms = Flattener { root: schema }.forms(schema, &[], 0);
    // Arguments are a mapping, unless the tool takes bare text.
    if schema["type"] == "string" {
        return forms;
    }
    for form in &mut forms {
        form.slots.retain(|slot| !slot.place.is_empty());
    }
    forms
}

/// The value at a place, which is made if need be.
pub(super) fn at<'a>(tree: &'a mut Value, place: &[Step]) -> &'a mut Value {
    let mut value = tree;
    for step in place {
        value = match step {
            Step::Key(key) => {
                if !value.is_object() {
                    *value = json!({});
                }
                &mut value[key]
            }
            Step::Index(index) => {
                let mut items = value.as_array().cloned().unwrap_or_default();
                items.resize(items.len().max(index + 1), Value::Null);
                *value = items.into();
                &mut value[index]
            }
        };
    }
    value
}

struct Flattener<'a> {
    root: &'a Value,
}

impl Flattener<'_> {
    fn forms(&self, schema: &Value, place: &[Step], depth: usize) -> Vec<Form> {
        if depth > DEEPEST {
            return Vec::new();
        }
        let branches = self.branches(schema, depth);
        let (nested, plain): (Vec<_>, Vec<_>) =
            branches.iter().partition(|branch| self.is_nested(branch));
        let mut forms = Vec::new();
        for branch in nested {
            forms.extend(if branch["properties"].is_object() {
                self.of_object(branch, place, depth)
            } else {
                self.of_array(branch, place, depth)
            });
        }
        let slot = self.slot(&plain, place);
        let is_only_null =
            slot.choices.is_empty() && slot.kinds.iter().all(|&kind| kind == Kind::Null);
        if forms.is_empty() || !is_only_null {
            forms.push(Form {
                slots: vec![slot],
                ..Form::default()
            });
        }
        forms.truncate(MOST_FORMS);
        forms
    }

    /// The schema with references followed and `allOf` merged, once for each branch of its unions.
    fn branches(&self, schema: &Value, depth: usize) -> Vec<Value> {
        let Some(mut own) = schema.as_object().cloned().filter(|_| depth <= DEEPEST) else {
            return vec![json!({})];
        };
        let mut factors = Vec::new();
        if let Some(Value::String(reference)) = own.shift_remove("$ref")
            && let Some(target) = self.root.pointer(reference.trim_start_matches('#'))
        {
            factors.push(self.branches(target, depth + 1));
        }
        if let Some(Value::Array(parts)) = own.shift_remove("allOf") {
            factors.extend(parts.iter().map(|part| self.branches(part, depth + 1)));
        }
        for union in ["anyOf", "oneOf"] {
            if let Some(Value::Array(parts)) = own.shift_remove(union) {
                let each = parts.iter().flat_map(|part| self.branches(part, depth + 1));
                factors.push(each.take(MOST_FORMS).collect());
            }
        }
        let mut branches = vec![Value::Object(own)];
        for factor in factors {
            branches = product(&branches, &factor, both_schemas);
        }
        branches
    }

    fn is_nested(&self, schema: &Value) -> bool {
        if schema["properties"].is_object() || members(schema).is_some() {
            return true;
        }
        let holds_more = |item: &Value| item["properties"].is_object() || has_type(item, "array");
        self.branches(&schema["items"], 0).iter().any(holds_more)
    }

    fn of_object(&self, schema: &Value, place: &[Step], depth: usize) -> Vec<Form> {
        let required = schema["required"].as_array().cloned().unwrap_or_default();
        let mut always = vec![Form::default()];
        // Nested parts that may be left out, each with what then stands in its place.
        let mut parts: Vec<(Vec<Form>, Form)> = Vec::new();
        for (key, property) in schema["properties"].as_object().into_iter().flatten() {
            let inner = [place, &[Step::Key(key.clone())]].concat();
            let is_required = required.contains(&json!(key));
            let mut forms = self.forms(property, &inner, depth + 1);
            let is_plain = |form: &Form| form.slots.iter().all(|slot| slot.place == inner);
            if forms.iter().all(is_plain) {
                for slot in forms.iter_mut().flat_map(|form| &mut form.slots) {
                    slot.is_required = is_required;
                }
                always = product(&always, &forms, both_forms);
            } else if !is_required {
                parts.push((forms, Form::default()));
            } else if forms.iter().all(|form| form.list.is_some()) && has_type(property, "array") {
                parts.push((forms, empty_list(inner)));
            } else {
                always = product(&always, &forms, both_forms);
            }
        }

        // Each part alone, as in a union of keys; then all, as with a start and an end; then none.
        let mut selections: Vec<Vec<usize>> = (0..parts.len()).map(|part| vec![part]).collect();
        if parts.len() > 1 {
            selections.push((0..parts.len()).collect());
        }
        selections.push(Vec::new());
        let mut all = Vec::new();
        for selection in selections {
            let mut forms = always.clone();
            for (position, (present, absent)) in parts.iter().enumerate() {
                let part = if selection.contains(&position) {
                    &present[..]
                } else {
                    std::slice::from_ref(absent)
                };
                forms = product(&forms, part, both_forms);
            }
            all.extend(forms);
        }
        all
    }

    fn of_array(&self, schema: &Value, place: &[Step], depth: usize) -> Vec<Form> {
        if let Some(members) = members(schema) {
            return self.of_tuple(members, place, depth);
        }
        let first = [place, &[Step::Index(0)]].concat();
        let mut forms = Vec::new();
        for item in self.branches(&schema["items"], depth) {
            if has_type(&item, "array") && !self.is_nested(&item) {
                let length = item["minItems"].as_u64().unwrap_or(USUAL_TUPLE);
                let members = vec![item["items"].clone(); length.min(LONGEST_TUPLE) as usize];
                forms.extend(self.of_tuple(&members, &first, depth));
            } else {
                forms.extend(self.forms(&item, &first, depth + 1));
            }
        }
        for form in forms.iter_mut().filter(|form| form.list.is_none()) {
            form.list = Some(place.to_vec());
            form.most_items = schema["maxItems"].as_u64();
        }
        forms
    }

    fn of_tuple(&self, members: &[Value], place: &[Step], depth: usize) -> Vec<Form> {
        let mut forms = vec![Form::default()];
        for (index, member) in members.iter().enumerate() {
            let inner = [place, &[Step::Index(index)]].concat();
            forms = product(&forms, &self.forms(member, &inner, depth + 1), both_forms);
        }
        forms
    }

    /// One slot for all the plain branches of a schema.
    fn slot(&self, branches: &[&Value], place: &[Step]) -> Slot {
        let mut slot = Slot {
            place: place.to_vec(),
            is_required: true,
            ..Slot::default()
        };
        if let Some((last, above)) = place.split_last() {
            let key = |step: &Step| match step {
                Step::Key(key) => format!("{key} "),
                Step::Index(_) => String::new(),
            };
            slot.name = Words::of(&key(last));
            slot.parents = Words::of(&above.iter().map(key).collect::<String>());
        }
        for branch in branches {
            if let Some(description) = branch["description"].as_str() {
                slot.description = description.to_owned();
            }
            if !branch["default"].is_null() {
                slot.default = Some(branch["default"].clone());
            }
            if let Some(only) = branch.get("const") {
                slot.choices.push(only.clone());
            } else if let Some(choices) = branch["enum"].as_array() {
                slot.choices.extend_from_slice(choices);
            } else {
                slot.kinds.extend(self.kinds(branch));
                slot.is_untyped |= branch["type"].is_null();
            }
        }
        slot
    }

    fn kinds(&self, schema: &Value) -> Vec<Kind> {
        if schema["type"].is_null() {
            return vec![Kind::Text, Kind::Number, Kind::Texts];
        }
        let is_number = |schema: &Value| has_type(schema, "integer") || has_type(schema, "number");
        let holds_numbers = self.branches(&schema["items"], 0).iter().all(is_number);
        let kinds = [
            (Kind::Text, has_type(schema, "string")),
            (Kind::Number, is_number(schema)),
            (Kind::Texts, has_type(schema, "array") && !holds_numbers),
            (Kind::Numbers, has_type(schema, "array") && holds_numbers),
            (Kind::Boolean, has_type(schema, "boolean")),
            (Kind::Null, has_type(schema, "null")),
        ];
        let taken = kinds.into_iter().filter(|&(_, is_taken)| is_taken);
        taken.map(|(kind, _)| kind).collect()
    }
}

fn has_type(schema: &Value, name: &str) -> bool {
    match &schema["type"] {
        Value::Array(names) => names.contains(&json!(name)),
        only => only == name,
    }
}

/// The members of a tuple, in either of the ways that JSON Schema has had to state them.
fn members(schema: &Value) -> Option<&Vec<Value>> {
    schema["prefixItems"]
        .as_array()
        .or(schema["items"].as_array())
}

fn empty_list(place: Vec<Step>) -> Form {
    Form {
        slots: vec![Slot {
            place,
            choices: vec![json!([])],
            is_required: true,
            ..Slot::default()
        }],
        ..Form::default()
    }
}

fn product<T>(left: &[T], right: &[T], join: fn(&T, &T) -> T) -> Vec<T> {
    let pairs = left
        .iter()
        .flat_map(|one| right.iter().map(move |other| join(one, other)));
    pairs.take(MOST_FORMS).collect()
}

fn both_forms(one: &Form, other: &Form) -> Form {
    Form {
        slots: [&one.slots[..], &other.slots[..]].concat(),
        list: one.list.clone().or(other.list.clone()),
        most_items: one.most_items.or(other.most_items),
    }
}

fn both_schemas(one: &Value, other: &Value) -> Value {
    let required =
        [one, other].map(|schema| schema["required"].as_array().cloned().unwrap_or_default());
    let mut both = one.clone();
    hashlab_yaml::merge(&mut both, other.clone());
    both["required"] = required.concat().into();
    both
}
