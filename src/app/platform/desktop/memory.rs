//! Giving freed memory back to the system. Only glibc needs telling.
//!
//! It gives each thread a heap of its own, and each heap keeps tens of megabytes that trimming does
//! not reach. Searches, scans and exports come and go on threads, so the window would swell by
//! over 100 MB of memory that nothing uses.
#![allow(unsafe_code)]

/// Makes the threads that start from now on share one heap.
pub fn share_one_heap() {
    // SAFETY: `mallopt` takes no pointers, and this option only decides where later blocks go.
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    unsafe {
        libc::mallopt(libc::M_ARENA_MAX, 1);
    }
}

/// Returns the heap's free pages. Other threads wait to allocate meanwhile, so it is for a pause.
pub fn release() {
    // SAFETY: `malloc_trim` takes the heap's lock, and leaves blocks in use alone.
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    unsafe {
        libc::malloc_trim(0);
    }
}
