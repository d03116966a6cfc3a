fn main() {
    // `include_dir!` does not notice a new file by itself.
    for folder in ["adapters", "dialects", "manifests"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
