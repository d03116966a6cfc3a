fn main() -> std::process::ExitCode {
    hashlab::cli::main()
}
