#!/usr/bin/env bash
# cluster.sh FOLDER: starts a Slurm of two nodes with its files in FOLDER, prints "ready", and stops at the end of stdin.
# Run it inside `unshare --net`; clients join with `nsenter --net` and SLURM_CONF=FOLDER/slurm.conf.
set -euo pipefail
folder=$1
export SLURM_CONF=$folder/slurm.conf PATH=$PATH:/usr/sbin
ip link set lo up
# Name look-ups fail where 127.0.0.1 is the only address.
ip address add 127.0.0.2/8 dev lo
mkdir -p "$folder"/{state,one,two}
cat >"$SLURM_CONF" <<CONFIGURATION
ClusterName=tests
SlurmctldHost=$(hostname -s)(127.0.0.1)
SlurmUser=root
AuthType=auth/none
CredType=cred/none
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
SlurmdParameters=config_overrides
SchedulerParameters=sched_interval=1,batch_sched_delay=0,requeue_delay=1
AuthInfo=cred_expire=5
ReturnToService=2
MaxArraySize=4
KillWait=5
StateSaveLocation=$folder/state
SlurmdSpoolDir=$folder/%n
SlurmctldPidFile=$folder/controller.pid
SlurmdPidFile=$folder/%n.pid
SlurmctldLogFile=$folder/controller.log
SlurmdLogFile=$folder/%n.log
NodeName=one NodeHostname=one NodeAddr=127.0.0.1 Port=17001 CPUs=1
NodeName=two NodeHostname=two NodeAddr=127.0.0.1 Port=17002 CPUs=1
PartitionName=all Nodes=one,two Default=YES State=UP
CONFIGURATION

daemons=()
# shellcheck disable=SC2317 # The trap calls it.
stop() {
    scancel --me || true
    for _ in {1..50}; do
        [[ -n $(squeue --noheader) ]] || break
        sleep 0.2
    done
    kill "${daemons[@]}"
    wait
}
trap stop EXIT
slurmctld -D -c &>/dev/null &
daemons+=($!)
for node in one two; do
    slurmd -D -N "$node" &>/dev/null &
    daemons+=($!)
done
for _ in {1..120}; do
    if [[ $(sinfo --noheader --Node --format=%T 2>/dev/null | grep -cx idle) == 2 ]]; then
        echo ready
        cat >/dev/null
        exit
    fi
    sleep 0.5
done
tail -n 20 "$folder"/*.log >&2
exit 1
