fn main() {
    // `include_dir!` does not notice a new file by itself.
    for folder in ["cases", "fixtures", "mistakes", "recordings"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
