//! How much memory the process may use.

use std::fs;
use std::path::Path;

use sysinfo::{MemoryRefreshKind, System};

use crate::quantity::LEAST_MEMORY;

/// Half of the machine's memory, or of less if a container or a job scheduler says so.
pub fn default_memory() -> usize {
    const IF_UNKNOWN: u64 = 4 << 30;
    let mut system = System::new();
    system.refresh_memory_specifics(MemoryRefreshKind::nothing().with_ram());
    let machine = Some(system.total_memory()).filter(|&bytes| bytes > 0).unwrap_or(IF_UNKNOWN);
    let groups = fs::read_to_string("/proc/self/cgroup").unwrap_or_default();
    let limit = cgroup_limit(Path::new("/sys/fs/cgroup"), &groups).unwrap_or(u64::MAX);
    usize::try_from(machine.min(limit) / 2).unwrap_or(usize::MAX).max(LEAST_MEMORY)
}

/// The tightest limit on the process's control group and those above it. Slurm and systemd set
/// theirs on a group between the root and the process's own.
fn cgroup_limit(mount: &Path, groups: &str) -> Option<u64> {
    let limit = |line: &str| {
        let (controllers, group) = line.split_once(':')?.1.split_once(':')?;
        let (root, file) = match controllers {
            "" => (mount.to_owned(), "memory.max"),
            "memory" => (mount.join("memory"), "memory.limit_in_bytes"),
            _ => return None,
        };
        let read = |group| fs::read_to_string(root.join(group).join(file)).ok();
        let above = Path::new(group.trim_start_matches('/')).ancestors();
        above.filter_map(|group| read(group)?.trim().parse().ok()).min()
    };
    groups.lines().filter_map(limit).min()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tightest_enclosing_cgroup_counts() {
        let mount = tempfile::tempdir().unwrap();
        let set = |file: &str, limit: &str| {
            let path = mount.path().join(file);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, limit).unwrap();
        };
        set("job/step/memory.max", "max\n");
        set("job/memory.max", "1000\n");
        set("other/memory.max", "10\n");
        set("memory/job/memory.limit_in_bytes", "500\n");
        assert_eq!(cgroup_limit(mount.path(), "0::/job/step\n"), Some(1000));
        assert_eq!(cgroup_limit(mount.path(), "3:cpu:/other\n4:memory:/job\n"), Some(500));
        assert_eq!(cgroup_limit(mount.path(), "0::/\n"), None);
    }
}
