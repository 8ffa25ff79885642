//! Works on many items at once, and hands the results over in order.

use std::collections::BTreeMap;
use std::io;
use std::sync::{Condvar, Mutex};

/// How many finished results may wait for a slow one. This is what bounds memory.
const MAX_WAITING: usize = 256;

struct Delivery<R, D> {
    deliver: D,
    next: usize,
    waiting: BTreeMap<usize, R>,
    outcome: io::Result<()>,
}

/// Stops at the first failure of `deliver`. `work` must not panic.
///
/// The workers also draw the items and deliver the results, so at most `jobs` threads run.
pub fn for_each_in_order<T, R: Send>(
    items: impl Iterator<Item = T> + Send,
    jobs: usize,
    work: impl Fn(T) -> R + Sync,
    deliver: impl FnMut(R) -> io::Result<()> + Send,
) -> io::Result<()> {
    let jobs = items.size_hint().1.map_or(jobs, |count| jobs.min(count)).min(MAX_WAITING);
    let items = Mutex::new(items.fuse().enumerate());
    let delivery =
        Mutex::new(Delivery { deliver, next: 0, waiting: BTreeMap::new(), outcome: Ok(()) });
    let delivered = Condvar::new();
    let worker = || {
        loop {
            let Some((index, item)) = items.lock().unwrap().next() else { return };
            let result = work(item);
            let too_far_ahead = |state: &mut Delivery<R, _>| {
                state.outcome.is_ok() && index > state.next + MAX_WAITING
            };
            let state =
                &mut *delivered.wait_while(delivery.lock().unwrap(), too_far_ahead).unwrap();
            state.waiting.insert(index, result);
            while state.outcome.is_ok()
                && let Some(result) = state.waiting.remove(&state.next)
            {
                state.outcome = (state.deliver)(result);
                state.next += 1;
            }
            delivered.notify_all();
            if state.outcome.is_err() {
                return;
            }
        }
    };
    std::thread::scope(|scope| {
        // Where the system refuses a thread, those it gave do the work.
        (1..jobs).all(|_| std::thread::Builder::new().spawn_scoped(scope, worker).is_ok());
        worker();
    });
    delivery.into_inner().unwrap().outcome
}
