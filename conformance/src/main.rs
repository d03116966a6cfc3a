// A trial makes hundreds of small allocations, on which the system's allocator spends a seventh of its time.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() {
    hashlab::cli::main()
}
