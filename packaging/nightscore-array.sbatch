#!/usr/bin/env bash
#SBATCH --job-name=nightscore
#SBATCH --cpus-per-task=2
#SBATCH --mem=2G
#
# Stages a folder as a Slurm array, one shard for each task. Further arguments go to `nightscore-cli batch`.
# With NIGHTSCORE_COMMAND=cohort, it analyses a cohort instead.
#
#     job=$(sbatch --parsable --array=1-20 nightscore-array.sbatch RECORDINGS OUT)
#     sbatch --dependency=afterany:"$job" --wrap 'nightscore-cli merge OUT'
#
# Submitting the same array again resumes. To repeat only some tasks, set SHARDS to the first array's size.
set -euo pipefail
exec "${NIGHTSCORE_CLI:-nightscore-cli}" "${NIGHTSCORE_COMMAND:-batch}" "$1" -o "$2" --jobs "${SLURM_CPUS_PER_TASK:-1}" \
    --shard "$SLURM_ARRAY_TASK_ID/${SHARDS:-$SLURM_ARRAY_TASK_MAX}" "${@:3}"
