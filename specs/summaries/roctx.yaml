format: 1
libraries: [roctx]
prefix: roctx
summaries:
  MarkA: marks a moment in a profiler's trace
  RangePushA: opens a nested range on this thread in a profiler's trace
  RangePop: closes this thread's innermost range
  RangeStartA: opens a range in a profiler's trace, which any thread may close
  RangeStop: closes the range with this id
  version_major: returns the library's major release
  version_minor: returns the library's minor release
orders:
  - RangePushA RangePop
  - RangeStartA RangeStop
