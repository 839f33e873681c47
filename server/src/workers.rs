//! Threads for work that can wait. They run at the lowest priority, and their queue has an end.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{Arc, Mutex, PoisonError},
    thread,
};

use starboard_wire::{Code, Fault};
use tokio::sync::{mpsc, oneshot};

type Job<S> = Box<dyn FnOnce(&mut S) + Send>;

/// Threads that each own an `S`.
pub(crate) struct Workers<S> {
    queue: mpsc::Sender<Job<S>>,
    /// What a refusal says that the work is for.
    purpose: &'static str,
}

impl<S: Send + 'static> Workers<S> {
    pub(crate) fn start(purpose: &'static str, states: Vec<S>, most_waiting: usize) -> Self {
        let (queue, jobs) = mpsc::channel::<Job<S>>(most_waiting.clamp(1, 1 << 20));
        let jobs = Arc::new(Mutex::new(jobs));
        for mut state in states {
            let jobs = jobs.clone();
            let next = move || jobs.lock().unwrap_or_else(PoisonError::into_inner).blocking_recv();
            thread::spawn(move || {
                // Elsewhere this would slow the whole process.
                #[cfg(target_os = "linux")]
                let _ = rustix::process::nice(19);
                while let Some(job) = next() {
                    _ = catch_unwind(AssertUnwindSafe(|| job(&mut state)));
                }
            });
        }
        Self { queue, purpose }
    }

    pub(crate) fn check_room(&self) -> Result<(), Fault> {
        if self.queue.capacity() > 0 { Ok(()) } else { Err(self.busy()) }
    }

    /// Queues `work` at once, or refuses it. It is skipped if nobody waits for it any longer.
    pub(crate) fn queue<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut S) -> T + Send + 'static,
    ) -> Result<oneshot::Receiver<T>, Fault> {
        let (reply, answer) = oneshot::channel();
        let job = move |state: &mut S| _ = (!reply.is_closed()).then(|| reply.send(work(state)));
        self.queue.try_send(Box::new(job)).map(|()| answer).map_err(|_| self.busy())
    }

    pub(crate) async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut S) -> Result<T, Fault> + Send + 'static,
    ) -> Result<T, Fault> {
        self.queue(work)?.await.map_err(|_| self.busy())?
    }

    fn busy(&self) -> Fault {
        let (most, purpose) = (self.queue.max_capacity(), self.purpose);
        Code::Busy.with(format!(
            "{most} jobs are waiting for {purpose}, which is the limit; try again soon"
        ))
    }
}
