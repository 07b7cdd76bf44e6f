//! Finding all of a solution's processes, even those that have left its process group.

use std::ffi::OsString;
use std::path::Path;

use sysinfo::{Pid, ProcessRefreshKind, ProcessStatus, ProcessesToUpdate, System, UpdateKind};

/// A variable that every descendant inherits. Its value is the workspace, which is unique.
pub(super) const MARK: &str = "DUNGEON_WORKSPACE";

pub(super) struct Family {
    mark: OsString,
    system: System,
    members: Vec<Pid>,
}

impl Family {
    pub(super) fn new(workspace: &Path) -> Self {
        let mut mark = OsString::from(format!("{MARK}="));
        mark.push(workspace);
        Self { mark, system: System::new(), members: Vec::new() }
    }

    pub(super) fn with_child(mut self, id: u32) -> Self {
        self.members.push(Pid::from_u32(id));
        self
    }

    /// Looks through every process of the machine, which takes milliseconds.
    pub(super) fn search(&mut self) {
        let wanted = ProcessRefreshKind::nothing().without_tasks();
        let wanted = wanted.with_environ(UpdateKind::OnlyIfNotSet);
        self.system.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
        let belongs = |process: &sysinfo::Process| {
            let is_known = |id: Pid| self.members.contains(&id);
            process.environ().contains(&self.mark)
                || is_known(process.pid())
                || process.parent().is_some_and(is_known)
        };
        let living =
            self.system.processes().values().filter(|p| p.status() != ProcessStatus::Zombie);
        self.members = living.filter(|process| belongs(process)).map(|p| p.pid()).collect();
    }

    /// The resident bytes of the members found so far.
    pub(super) fn memory(&mut self) -> u64 {
        let wanted = ProcessRefreshKind::nothing().without_tasks().with_memory();
        let members = ProcessesToUpdate::Some(&self.members);
        self.system.refresh_processes_specifics(members, true, wanted);
        self.members.iter().filter_map(|&id| self.system.process(id)).map(|p| p.memory()).sum()
    }

    /// Goes round again while any is left, because one may have forked in between.
    pub(super) fn kill(&mut self) {
        for _ in 0..50 {
            self.search();
            if self.members.is_empty() {
                return;
            }
            for process in self.members.iter().filter_map(|&id| self.system.process(id)) {
                process.kill();
            }
            std::thread::sleep(std::time::Duration::from_millis(2));
        }
    }
}
