//! Works on many items at once, and hands the results over in order.
//!
//! The calling thread alone draws the items, drops them and delivers the results, and works in
//! between. With glibc's allocator, workers that freed each other's small blocks would go on using
//! them, and then keep waiting for each other's heap.

use std::collections::BTreeMap;
use std::io;

use crossbeam_channel::bounded;

/// How many items may be drawn and not yet delivered. This is what bounds memory.
const MAX_UNDELIVERED: usize = 256;

/// Runs at most `jobs` threads. Stops at the first failure of `deliver`. `work` must not panic.
///
/// An item that `may_block` holds up no result that comes before it.
pub fn for_each_in_order<T: Send, R: Send>(
    items: impl Iterator<Item = T>,
    jobs: usize,
    may_block: impl Fn(&T) -> bool,
    work: impl Fn(&T) -> R + Sync,
    mut deliver: impl FnMut(R) -> io::Result<()>,
) -> io::Result<()> {
    // It has no threads, and the module is smaller without their code.
    if cfg!(target_family = "wasm") {
        return items.map(|item| work(&item)).try_for_each(deliver);
    }
    let jobs = items.size_hint().1.map_or(jobs, |count| jobs.min(count)).min(MAX_UNDELIVERED);
    let finish = |(index, item)| (index, work(&item), item);
    std::thread::scope(|scope| {
        let (add_to_do, to_do) = bounded(MAX_UNDELIVERED);
        let (add_done, done) = bounded(MAX_UNDELIVERED);
        // Where the system refuses a thread, those it gave do the work.
        (1..jobs).all(|_| {
            let (to_do, add_done) = (to_do.clone(), add_done.clone());
            let worker = move || to_do.iter().all(|job| add_done.send(finish(job)).is_ok());
            std::thread::Builder::new().spawn_scoped(scope, worker).is_ok()
        });
        drop(add_done);
        let (mut items, mut waiting) = (items.fuse(), BTreeMap::new());
        let (mut drawn, mut delivered) = (0, 0);
        let mut taken = None;
        loop {
            for item in items.by_ref().take(MAX_UNDELIVERED - (drawn - delivered)) {
                add_to_do.send((drawn, item)).expect("this thread is a receiver");
                drawn += 1;
            }
            if delivered == drawn {
                return Ok(());
            }
            let work_here = || {
                taken = taken.take().or_else(|| to_do.try_recv().ok());
                taken.take_if(|(index, item)| *index == delivered || !may_block(item)).map(finish)
            };
            let finished = done.try_recv().ok().or_else(work_here).or_else(|| done.recv().ok());
            let (index, result, _) = finished.expect("no worker panics");
            waiting.insert(index, result);
            while let Some(result) = waiting.remove(&delivered) {
                deliver(result)?;
                delivered += 1;
            }
        }
    })
}
