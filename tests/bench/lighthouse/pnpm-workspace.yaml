overrides:
  # Loaded only to report Lighthouse's own errors, which the benchmark never does.
  'lighthouse>@sentry/node': '-'
