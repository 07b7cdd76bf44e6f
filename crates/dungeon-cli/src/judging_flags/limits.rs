//! The flags that replace the judge's limits.

use std::time::Duration;

use clap::value_parser;
use dungeon_judge::Judge;

#[derive(clap::Args)]
#[command(next_help_heading = "Limits")]
pub(crate) struct LimitFlags {
    /// Most processor time allowed per grid, in seconds [default: 2; Python and commands 3]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,

    /// Most time allowed for all the tests, in seconds [default: 40; more with --time-limit or --tests]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    total_time_limit: Option<Duration>,

    /// Most memory allowed, in MiB [default: 512; commands 1024]
    #[arg(long, value_name = "MIB")]
    #[arg(value_parser = value_parser!(u64).range(1..=1 << 20))]
    memory_limit: Option<u64>,

    /// Most output allowed per grid, in MiB [default: 8]
    #[arg(long, value_name = "MIB")]
    #[arg(value_parser = value_parser!(u64).range(1..=1 << 12))]
    output_limit: Option<u64>,
}

impl LimitFlags {
    pub(crate) fn apply(&self, judge: Judge) -> Judge {
        judge
            .time_limit(self.time_limit)
            .total_time_limit(self.total_time_limit)
            .memory_limit(self.memory_limit)
            .output_limit(self.output_limit)
    }

    /// As they would be typed.
    pub(crate) fn arguments(&self) -> impl Iterator<Item = String> {
        let seconds = |time: Duration| time.as_secs_f64();
        let flags = [
            ("time", self.time_limit.map(seconds)),
            ("total-time", self.total_time_limit.map(seconds)),
            ("memory", self.memory_limit.map(|mib| mib as f64)),
            ("output", self.output_limit.map(|mib| mib as f64)),
        ];
        flags.into_iter().filter_map(|(name, value)| Some(format!("--{name}-limit={}", value?)))
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero())
        .ok_or("give a number of seconds over 0 and under 1e19, such as 0.5")
}
