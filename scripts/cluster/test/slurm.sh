#!/usr/bin/env bash
# Tests slurm.sh under a real one-node Slurm: slurm.sh PATH_TO_WINNABLE
# shellcheck source-path=SCRIPTDIR
source "$(dirname -- "$0")/common.sh"
need mungekey munged slurmctld slurmd sbatch

mkdir state spool
mungekey --create --keyfile="$WORK/munge.key"
munged --foreground --force --key-file="$WORK/munge.key" --socket="$WORK/munge.socket" \
    --pid-file="$WORK/munge.pid" --seed-file="$WORK/munge.seed" 2>munge.log &
export SLURM_CONF=$WORK/slurm.conf
cat >"$SLURM_CONF" <<END
ClusterName=test
SlurmctldHost=localhost(127.0.0.1)
CommunicationParameters=NoInAddrAny,NoCtldInAddrAny
AuthInfo=socket=$WORK/munge.socket,cred_expire=5
StateSaveLocation=$WORK/state
SlurmdSpoolDir=$WORK/spool
SlurmctldPidFile=$WORK/slurmctld.pid
SlurmdPidFile=$WORK/slurmd.pid
MaxArraySize=9
MailProg=/bin/true
ProctrackType=proctrack/linuxproc
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU_Memory
SchedulerParameters=batch_sched_delay=0,sched_interval=1
SlurmdParameters=config_overrides
NodeName=localhost NodeAddr=127.0.0.1 CPUs=2 RealMemory=2048
PartitionName=all Nodes=localhost Default=YES
END
await test -S munge.socket
slurmctld -D 2>slurmctld.log &
slurmd -D 2>slurmd.log &

node_is_idle() { [[ $(sinfo --noheader --format=%t) == idle ]]; }
queue_is_empty() { [[ -z $(squeue --noheader) ]]; }
await node_is_idle

echo "An export, with awkward names"
"$WINNABLE" export 1-300 --cards --quiet >"my \$(decks).txt"
export_list=(export "my \$(decks).txt" --draw 3)
"$SCRIPTS/slurm.sh" "100% list" 2 -- "${export_list[@]}" -o "all of it.csv" >/dev/null
await queue_is_empty
"$WINNABLE" "${export_list[@]}" --format csv --quiet | cmp - "all of it.csv"

echo "A throttle, which the merge does not get"
jobs=$("$SCRIPTS/slurm.sh" page 2 --hold --mem=512 --array 1-2%1 -- rate 1-300 --html=page.html)
[[ $(scontrol show job "${jobs% *}") == *ArrayTaskThrottle=1* ]] || fail "the throttle was dropped"
[[ $(scontrol show job "${jobs#* }") != *ArrayTaskId* ]] || fail "the merge is an array"
scontrol release "${jobs/ /,}"
await queue_is_empty
grep -q '\b300 deals' page.html || fail "the page is not of the whole run"
expect_refusal 'only a throttle' "$SCRIPTS/slurm.sh" none 2 -a0-1%1 -- rate 1-300
expect_refusal 'MaxArraySize is 9' "$SCRIPTS/slurm.sh" none 9 -- rate 1-300

echo "A rerun with other rules"
"$SCRIPTS/slurm.sh" page 2 --mem=512 -- rate 1-300 --draw 3 >/dev/null
await queue_is_empty
[[ ! -e page/result && -e page/result.earlier ]] || fail "the old result poses as the new one"
grep -q 'latest command: shard-1 shard-2' page/merge.log || fail "the merge did not name the shards"

echo "A rate, with one shard pre-empted and one out of time"
# The shards wait at this gate after a moment's work, however fast the machine is.
cat >gated <<END
#!/usr/bin/env bash
if [[ ! -e "$WORK/open" ]]; then
    timeout 0.3 "$WINNABLE" "\$@"
    touch "$WORK/waiting-\$SLURM_ARRAY_TASK_ID"
    exec sleep 600
fi
exec "$WINNABLE" "\$@"
END
chmod +x gated
rate=(rate 1-20k --draw 3 --max-nodes 2000)
jobs=$(WINNABLE=./gated "$SCRIPTS/slurm.sh" rate 4 --mem=512 -- "${rate[@]}")
await test -e waiting-1 -a -e waiting-2
touch open
scontrol requeue "${jobs% *}_1"
# scancel may fail once the task has requeued itself. The log shows whether the signal arrived.
scancel --batch --signal=USR1 "${jobs% *}_2" || true
await queue_is_empty
for shard in 1 2; do
    grep -qE 'Resuming after|already finished' "rate/shard-$shard.log" ||
        fail "shard $shard did not go on from its checkpoint"
done
expect_rate rate "${rate[@]}"

echo "A run whose shards fail"
"$SCRIPTS/slurm.sh" bad 2 --mem=512 -- rate 2-1 >/dev/null
await queue_is_empty
[[ ! -e bad/result ]] || fail "a failed run gave a result"
grep -q 'cannot merge' bad/merge.log || fail "the merge did not say what is wrong"

echo "slurm.sh passed"
