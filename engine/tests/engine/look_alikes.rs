//! Small files of similar functions, which are reordered, added, cloned and deleted.

use fastrand::Rng;
use hashlab_engine::Outcome;

use crate::client::{Client, refusing};

const BODY_LINES: [&str; 5] = ["check(x)", "x += 1", "log(x)", "save(x)", "return None"];

#[derive(Clone)]
struct Function {
    name: usize,
    body: Vec<&'static str>,
}

impl Function {
    fn new(name: usize, rng: &mut Rng) -> Self {
        let mut body = rng.choose_multiple(BODY_LINES[..4].iter().copied(), rng.clone().usize(..3));
        body.push(BODY_LINES[4]);
        Self { name, body }
    }

    fn lines(&self, style: usize) -> Vec<String> {
        let name = format!("job_{}", self.name);
        let (head, tail) = [
            (format!("def {name}(x):"), ""),
            (format!("@task\ndef {name}(\n    x,\n):"), ""),
            (format!("function {name}(x) {{"), "}\n"),
            (format!("void {name}(int x)\n{{"), "}\n"),
        ][style]
            .clone();
        let body: String = self
            .body
            .iter()
            .map(|line| format!("    {line}\n"))
            .collect();
        format!("{head}\n{body}{tail}\n")
            .lines()
            .map(String::from)
            .collect()
    }
}

/// Each line, with the name of its function.
fn laid_out(functions: &[Function], style: usize) -> Vec<(usize, String)> {
    let with_name = |function: &Function| {
        let name = function.name;
        function
            .lines(style)
            .into_iter()
            .map(move |line| (name, line))
    };
    functions.iter().flat_map(with_name).collect()
}

fn text(lines: &[(usize, String)]) -> String {
    lines.iter().map(|(_, line)| format!("{line}\n")).collect()
}

#[test]
fn an_edit_lands_in_its_own_function_or_is_refused() {
    let mut rng = Rng::with_seed(1);
    let mut followed = 0;
    for engine in refusing().iter().cycle().take(7500) {
        let style = rng.usize(..4);
        let mut functions: Vec<_> = (0..rng.usize(2..6))
            .map(|name| Function::new(name, &mut rng))
            .collect();
        let shown = laid_out(&functions, style);
        let mut client = Client::new(engine, text(&shown));
        let rows = client.read();
        for name in 10..10 + rng.usize(1..3) {
            let [one, other] = [(); 2].map(|()| rng.usize(..functions.len()));
            match rng.u8(..5) {
                0 => functions.insert(one, Function::new(name, &mut rng)),
                1 => functions.insert(
                    one,
                    Function {
                        name,
                        ..functions[other].clone()
                    },
                ),
                2 if functions.len() > 1 => drop(functions.remove(one)),
                3 => rng.shuffle(&mut functions),
                _ => functions.swap(one, other),
            }
        }
        let now = laid_out(&functions, style);
        client.put(text(&now));

        let filled = (0..shown.len()).filter(|&index| !shown[index].1.is_empty());
        let target = rng.choice(Vec::from_iter(filled)).unwrap();
        if client.replace(&rows[&(target + 1)], &["edited"]).outcome == Outcome::Applied {
            let landed = client
                .text()
                .lines()
                .position(|line| line == "edited")
                .unwrap();
            assert_eq!(
                now[landed],
                shown[target],
                "{}{}",
                text(&shown),
                client.text()
            );
            followed += 1;
        }
    }
    assert!(followed > 3000, "{followed}");
}

#[test]
fn a_name_counts_wherever_it_stands() {
    let object = |name: &str| format!("{{\n  run() {{\n    go();\n  }},\n  name: {name},\n}},\n");
    let section = |name: &str| format!("[{name}]\ndebug = false\nport = 80\n\n");
    for (shown, now, line) in [
        (object("a") + &object("b"), object("b") + &object("a"), 3),
        (
            section("a") + &section("b"),
            section("c") + &section("a"),
            6,
        ),
    ] {
        let mut client = Client::new(&refusing()[0], shown);
        let rows = client.read();
        client.put(now);
        assert_eq!(
            client.replace(&rows[&line], &["edited"]).outcome,
            Outcome::Refused
        );
    }
}
