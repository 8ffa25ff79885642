//! Calls from WebAssembly to JavaScript. npm/vuepeg/engine/instance.js is the other end.
#![cfg(target_family = "wasm")]
#![allow(unsafe_code)]

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    /// Runs a service, and gives the length of its reply. For a failure it gives `!length`, which is negative.
    #[link_name = "ask"]
    fn start(name: *const u8, name_length: usize, parts: *const [usize; 2], count: usize) -> isize;
    /// Copies the reply.
    fn take(into: *mut u8);
}

/// Has JavaScript run the service of this name on `parts`. Gives its reply, or the message of its failure.
pub fn ask(name: &str, parts: &[&[u8]]) -> Result<Vec<u8>, String> {
    let places =
        Vec::from_iter(parts.iter().map(|part| [part.as_ptr().expose_provenance(), part.len()]));
    // SAFETY: the host only reads these, and only during the call.
    let outcome = unsafe { start(name.as_ptr(), name.len(), places.as_ptr(), places.len()) };
    let mut reply = vec![0; outcome.max(!outcome).cast_unsigned()];
    if !reply.is_empty() {
        // SAFETY: the host writes as many bytes as it has just said.
        unsafe { take(reply.as_mut_ptr()) };
    }
    if outcome < 0 { Err(String::from_utf8_lossy(&reply).into()) } else { Ok(reply) }
}
