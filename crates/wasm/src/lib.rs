//! The WebAssembly module. It carries calls to crates/bindings. npm/vuepeg/engine/instance.js is the other end.
#![cfg(target_family = "wasm")]
#![allow(unsafe_code)]

use std::cell::RefCell;

use vuepeg_bindings::{Hooks, Reply, Request, WrongOption};
use vuepeg_host::ask;

/// What a call gives. JavaScript reads it before the next call.
#[derive(Default)]
struct Output {
    texts: Vec<String>,
    /// The kind of reply, the number of texts, and each one's address and length.
    table: Vec<usize>,
}

enum Kind {
    Text = 0,
    List = 1,
    WrongOption = 2,
}

thread_local! {
    static INPUT: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
    static OUTPUT: RefCell<Output> = RefCell::default();
}

/// A panic ends in a trap that has no words, so they go ahead of it.
#[unsafe(no_mangle)]
extern "C" fn start() {
    std::panic::set_hook(Box::new(|panic| _ = ask("panic", &[panic.to_string().as_bytes()])));
}

/// Where to write the texts of the calls to come. Any earlier place is void.
#[unsafe(no_mangle)]
extern "C" fn reserve(length: usize) -> *mut u8 {
    INPUT.with_borrow_mut(|input| {
        *input = Vec::with_capacity(length);
        input.as_mut_ptr()
    })
}

/// Takes the lengths of the texts, which lie end to end. An empty one stands for none. Gives [`Output::table`].
///
/// # Safety
///
/// The texts must have been written, as UTF-8, within what was reserved.
#[unsafe(no_mangle)]
unsafe extern "C" fn call(
    name: usize,
    text: usize,
    options: usize,
    details: usize,
    wanted: usize,
    ssr: bool,
    is_too_deep: bool,
) -> *const usize {
    OUTPUT.take();
    let (kind, texts) = INPUT.with_borrow(|input| {
        let length = name + text + options + details + wanted;
        // SAFETY: the caller sees to it.
        let mut rest =
            unsafe { str::from_utf8_unchecked(std::slice::from_raw_parts(input.as_ptr(), length)) };
        let [name, text, options, details, wanted] =
            [name, text, options, details, wanted].map(|length| {
                let next;
                (next, rest) = rest.split_at(length);
                Some(next).filter(|next| !next.is_empty())
            });
        let request =
            Request { text: text.unwrap_or_default(), options, ssr, details, is_too_deep };
        let hooks = wanted.map(|wanted| Hooks { wanted, answer: Box::new(answer) });
        match vuepeg_bindings::call(name.unwrap_or_default(), &request, hooks) {
            Ok(Reply::Text(text)) => (Kind::Text, vec![text]),
            Ok(Reply::List(list)) => (Kind::List, list),
            Err(WrongOption(message)) => (Kind::WrongOption, vec![message]),
        }
    });
    OUTPUT.with_borrow_mut(|output| {
        output.texts = texts;
        output.table.extend([kind as usize, output.texts.len()]);
        let place = |text: &String| [text.as_ptr().expose_provenance(), text.len()];
        output.table.extend(output.texts.iter().flat_map(place));
        output.table.as_ptr()
    })
}

fn answer(message: &str) -> Option<String> {
    let reply = ask("answer", &[message.as_bytes()]).ok()?;
    String::from_utf8(reply).ok().filter(|reply| !reply.is_empty())
}
