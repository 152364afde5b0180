#!/usr/bin/env bash
# Starts a two-node Slurm on loopback, grades programs through examples/cluster/slurm.sh, kills and
# requeues one task, and compares the verdicts with a local run. Run it as root, after:
#   apt install slurmctld slurmd slurm-client munge
# shellcheck source=bench/scripts/common.sh
source "$(dirname "$0")/common.sh"
cd "$scratch"
chmod 755 .
mkdir state node1 node2
export SLURM_CONF=$scratch/slurm.conf
daemons=()
trap 'scancel --me 2>/dev/null; kill "${daemons[@]}"; wait; rm -rf "$scratch"' EXIT

# await WHAT COMMAND...: retries the command for up to five minutes.
await() {
  local what=$1
  shift
  for _ in {1..1500}; do
    "$@" && return
    sleep 0.2
  done
  echo "gave up waiting for $what" >&2
  tail -n 20 ./*.log grading-*/*.log >&2
  exit 1
}

cat >"$SLURM_CONF" <<CONF
ClusterName=jury
SlurmctldHost=$(hostname --short)(127.0.0.1)
SlurmctldPort=16817
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
SlurmUser=root
AuthInfo=socket=$scratch/munge.socket,cred_expire=10
StateSaveLocation=$scratch/state
SlurmdSpoolDir=$scratch/%n
SlurmctldPidFile=$scratch/slurmctld.pid
SlurmdPidFile=$scratch/%n.pid
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
MailProg=/bin/true
SelectType=select/cons_tres
SlurmdParameters=config_overrides
NodeName=node1 NodeHostname=$(hostname --short) NodeAddr=127.0.0.1 Port=16818 CPUs=1
NodeName=node2 NodeHostname=$(hostname --short) NodeAddr=127.0.0.1 Port=16819 CPUs=1
PartitionName=all Nodes=node1,node2 Default=YES State=UP
CONF

mungekey --create --keyfile munge.key
munged --foreground --force --key-file "$scratch/munge.key" --socket "$scratch/munge.socket" \
  --pid-file "$scratch/munge.pid" --seed-file "$scratch/munge.seed" >munge.log 2>&1 &
daemons+=($!)
await munge test -S munge.socket
slurmctld -D >slurmctld.log 2>&1 &
daemons+=($!)
for node in node1 node2; do
  slurmd -D -N "$node" >"$node.log" 2>&1 &
  daemons+=($!)
done
both_idle() { [[ $(sinfo --noheader --states=idle --format=%D 2>/dev/null) == 2 ]]; }
await "the nodes" both_idle

contest=("$root/examples/contest/programs" --cases "$root/cases")
XDG_CACHE_HOME=$scratch/cluster-cache "$root/examples/cluster/slurm.sh" 3 "${contest[@]}"

first_has_begun() { grep --quiet --no-messages 'Shard 1/3' grading-*/1.log; }
await "the first task" first_has_begun
squeue --format='%i %j %T %N'
task=$(squeue --noheader --states=running --name=jury-grade --format=%i | grep '_1$')
echo "Killing and requeueing $task"
scontrol requeue "$task"

all_done() { [[ -z $(squeue --noheader) ]]; }
await "the jobs" all_done
[[ $(grep --count 'Shard 1/3' grading-*/1.log) == 2 ]]
echo "The first task started twice."
cat grading-*/merge.log

"$jury" grade "${contest[@]}" --no-cache --report local.json >/dev/null
"$jury" compare local.json report.json | grep 'No verdict, score or rank changed'
