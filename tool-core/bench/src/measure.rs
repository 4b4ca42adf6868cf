//! Each measurement is printed as a line of name, tab and figure, for the runner.

use std::alloc::{GlobalAlloc, Layout, System};
use std::hint::black_box;
use std::sync::atomic::{AtomicBool, AtomicIsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// A contender measures the cases whose name has its first argument in it.
fn is_wanted(case: &str) -> bool {
    std::env::args().nth(1).is_none_or(|filter| case.contains(&filter))
}

/// Prints the nanoseconds of one call: the median of 15 batches of about 2 ms.
pub fn time<T>(case: &str, mut work: impl FnMut() -> T) {
    if !is_wanted(case) {
        return;
    }
    if std::env::var_os("TOOL_CORE_BENCH_PROFILE").is_some() {
        drop(work());
        profiled_call(&mut || drop(black_box(work())));
        return println!("{case}");
    }
    let mut batch = |calls: u32| {
        let start = Instant::now();
        (0..calls).for_each(|_| drop(black_box(work())));
        start.elapsed()
    };
    let mut calls = 1;
    while batch(calls) < Duration::from_millis(2) {
        calls *= 2;
    }
    let mut batches: Vec<_> = (0..15).map(|_| batch(calls)).collect();
    batches.sort();
    println!("{case}\t{}", batches[7].as_nanos() as f64 / f64::from(calls));
}

/// With `TOOL_CORE_BENCH_PROFILE` set, each case makes one warm call in here and is not timed. Run
/// callgrind with `--toggle-collect=profiled_call --dump-after=profiled_call` for a file to a case.
#[inline(never)]
#[unsafe(no_mangle)]
fn profiled_call(work: &mut dyn FnMut()) {
    work();
    // Keeps the call above from becoming a jump, which callgrind would not see return.
    black_box(());
}

/// Prints the nanoseconds of a single call: the process's first, or one that is slow.
pub fn time_once<T>(case: &str, work: impl FnOnce() -> T) {
    if is_wanted(case) {
        let start = Instant::now();
        let result = black_box(work());
        println!("{case}\t{}", start.elapsed().as_nanos());
        drop(result);
    }
}

/// Prints the most bytes that one call has allocated at once.
pub fn peak<T>(case: &str, work: impl FnOnce() -> T) {
    if is_wanted(case) {
        LIVE.store(0, Relaxed);
        PEAK.store(0, Relaxed);
        COUNTING.store(true, Relaxed);
        drop(black_box(work()));
        COUNTING.store(false, Relaxed);
        println!("{case}\t{}", PEAK.load(Relaxed));
    }
}

pub fn time_and_peak<T>(case: &str, input: &str, read: impl Fn(&str) -> T) {
    time(case, || read(black_box(input)));
    peak(&format!("peak: {case}"), || read(input));
}

static COUNTING: AtomicBool = AtomicBool::new(false);
static LIVE: AtomicIsize = AtomicIsize::new(0);
static PEAK: AtomicIsize = AtomicIsize::new(0);

struct Counter;

#[global_allocator]
static ALLOCATOR: Counter = Counter;

fn count(change: isize) {
    if COUNTING.load(Relaxed) {
        PEAK.fetch_max(LIVE.fetch_add(change, Relaxed) + change, Relaxed);
    }
}

// SAFETY: every call goes on to the system's allocator as it came.
unsafe impl GlobalAlloc for Counter {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count(layout.size() as isize);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        count(-(layout.size() as isize));
        unsafe { System.dealloc(pointer, layout) }
    }

    unsafe fn realloc(&self, pointer: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        count(size as isize - layout.size() as isize);
        unsafe { System.realloc(pointer, layout, size) }
    }
}
