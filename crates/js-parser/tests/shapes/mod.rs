//! The ways in which code can nest or chain.

/// What opens a level, what stands in the middle, and what closes a level.
pub type Shape = [&'static str; 3];

pub const NESTED: &[Shape] = &[
    ["(", "a", ")"],
    ["[", "a", "]"],
    ["{a:", "a", "}"],
    ["f(", "a", ")"],
    ["a[", "a", "]"],
    ["`${", "a", "}`"],
    ["!", "a", ""],
    ["- ", "a", ""],
    ["typeof ", "a", ""],
    ["a=>", "a", ""],
    ["async a=>", "a", ""],
    ["(a,b)=>", "a", ""],
    ["a?b:", "c", ""],
    ["a?", "b", ":c"],
    ["a=", "b", ""],
    ["a**", "b", ""],
    ["function(){return ", "a", "}"],
    ["class extends ", "a", "{}"],
    ["new A(", "a", ")"],
    ["[...", "a", "]"],
    ["(a||b&&c|d^e&f==g<h<<i+j*", "k", ")"],
];
pub const STATEMENTS: &[Shape] =
    &[["{", "a", "}"], ["if(a)", "b", ""], ["if(a)b,c;else ", "d", ""], ["do ", "a;", "while(b);"]];
pub const CHAINS: &[Shape] = &[
    ["", "a", "+a"],
    ["", "a", "||a"],
    ["", "a", ".a"],
    ["", "a", "()"],
    ["", "a", "[0]"],
    ["", "a", "``"],
];

pub fn repeat([open, middle, close]: Shape, times: usize) -> String {
    [&open.repeat(times), middle, &close.repeat(times)].concat()
}

pub fn on_small_stack(test: impl FnOnce() + Send + 'static) {
    std::thread::Builder::new().stack_size(256 * 1024).spawn(test).unwrap().join().unwrap();
}
