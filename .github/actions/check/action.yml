name: Throttle check
description: Measures a model server's dollars per million tokens, and fails when a change made it dearer.

inputs:
  url:
    description: An OpenAI-compatible server that the runner can reach.
    required: true
  gpu-hourly-rate:
    description: What the whole server costs you an hour, in dollars.
    required: true
  model:
    description: Needed only if the server lists several.
  api-key:
    description: The server's key, from a secret.
  concurrency:
    description: Requests at once. Use your real load.
  label:
    description: A name for this configuration.
  config:
    description: The server's settings, one KEY=VALUE a line.
  flags:
    description: Other flags of `throttle check`, one a line, each with its value.
  fail-if-costlier:
    description: The rise in cost, in percent, that fails the step. Empty turns the gate off.
    default: "5"
  if-not-judged:
    description: What to do when the change cannot be judged, warn or fail.
    default: warn
  history-key:
    description: Runs with the same key share a history.
    default: default

outputs:
  verdict:
    description: The verdict, or empty for a server's first check.
    value: ${{ steps.check.outputs.verdict }}
  exit-code:
    description: That of `throttle check`.
    value: ${{ steps.check.outputs.exit-code }}
  check-id:
    description: The check's id in the history.
    value: ${{ steps.check.outputs.check-id }}
  usd-per-million:
    description: Dollars per million tokens of the kind that was compared.
    value: ${{ steps.check.outputs.usd-per-million }}
  cost-change-percent:
    description: The estimated change in cost, or empty.
    value: ${{ steps.check.outputs.cost-change-percent }}
  result-file:
    description: The path of the whole result as JSON. It holds the server's URL.
    value: ${{ steps.check.outputs.result-file }}

runs:
  using: composite
  steps:
    - name: Build Throttle
      shell: bash
      run: node "$GITHUB_ACTION_PATH/../../../.config/setup.mjs"

    # A cache cannot be changed, so each run restores the newest and saves another.
    - name: Restore the history
      uses: actions/cache/restore@v5
      with:
        path: .throttle-history
        key: throttle-history/${{ inputs.history-key }}/
        restore-keys: throttle-history/${{ inputs.history-key }}/

    - name: Check the cost
      id: check
      shell: bash
      env:
        INPUT_URL: ${{ inputs.url }}
        INPUT_GPU_HOURLY_RATE: ${{ inputs.gpu-hourly-rate }}
        INPUT_MODEL: ${{ inputs.model }}
        INPUT_API_KEY: ${{ inputs.api-key }}
        INPUT_CONCURRENCY: ${{ inputs.concurrency }}
        INPUT_LABEL: ${{ inputs.label }}
        INPUT_CONFIG: ${{ inputs.config }}
        INPUT_FLAGS: ${{ inputs.flags }}
        INPUT_FAIL_IF_COSTLIER: ${{ inputs.fail-if-costlier }}
        INPUT_IF_NOT_JUDGED: ${{ inputs.if-not-judged }}
      run: |
        "$GITHUB_ACTION_PATH/../../../node_modules/.bin/tsx" "$GITHUB_ACTION_PATH/main.ts"

    - name: Save the history
      if: ${{ !cancelled() && steps.check.outputs.keep == 'true' }}
      uses: actions/cache/save@v5
      with:
        path: .throttle-history
        key: throttle-history/${{ inputs.history-key }}/${{ steps.check.outputs.check-id }}
