#!/usr/bin/env bash
# Grades a contest as a Slurm job array, with a dependent job that merges the shards.
#
#   slurm.sh SHARDS SUBMISSIONS --cases DIR [other options of jury grade]
#
# Run it in a folder that all nodes share. The report lands in ./report.json, and the shards and
# logs in ./grading-XXXXXX/. Choose the partition, time and so on with Slurm's SBATCH_* variables.
set -euo pipefail

jury=${JURY:-$(cd "$(dirname "$0")/../.." && pwd)/jury}
shards=$1
shift
"$jury" --version >/dev/null # builds it once, here, and not on every node

# A new folder each time, so that no shard of an earlier grading can be merged by mistake.
folder=$(mktemp -d "$PWD/grading-XXXXXX")

# A task that is requeued starts again, and the cache lets it do only what is left.
array=$(
  sbatch --parsable --job-name=jury-grade --array="1-$shards" --requeue \
    --cpus-per-task="${CPUS_PER_SHARD:-1}" --output="$folder/%a.log" --open-mode=append \
    /dev/stdin "$jury" "$folder" "$shards" "$@" <<'TASK'
#!/bin/sh
jury=$1 folder=$2 shards=$3
shift 3
exec "$jury" grade "$@" --jobs "$SLURM_CPUS_PER_TASK" \
  --shard "$SLURM_ARRAY_TASK_ID/$shards" --report "$folder/$SLURM_ARRAY_TASK_ID.json"
TASK
)

# afterany, so that the merge runs and names a shard that failed, instead of waiting for ever.
merge=$(
  sbatch --parsable --job-name=jury-merge --dependency="afterany:${array%%;*}" \
    --output="$folder/merge.log" /dev/stdin "$jury" "$folder" <<'TASK'
#!/bin/bash
shopt -s extglob
exec "$1" merge "$2"/+([0-9]).json --report report.json
TASK
)
echo "Grading as job ${array%%;*} and merging as job ${merge%%;*}; the scoreboard will be in $folder/merge.log"
