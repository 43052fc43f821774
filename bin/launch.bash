# What the language scripts in this folder share: build when needed, keep a class-data archive, start the JVM.
# It runs before every program, so the usual path starts as few processes as it can. Works with bash 3.2.

root=$(CDPATH= cd -P -- "${BASH_SOURCE[0]%/*}/.." && pwd)

# launch LANGUAGE MODULE TRAINING_PROGRAM [ARGUMENT...]
# The training program, a path inside the module, decides which classes the archive holds.
launch() {
    language=$1
    modules=(tools "$2" partial-evaluator)
    training=$root/$2/$3
    shift 3

    home=$root/target/launcher/$language
    # With this collector, the JVM would by default let a counted loop run for seconds before it can be stopped.
    jvm_flags=(-XX:+UseSerialGC -XX:-UsePerfData -XX:+UseCountedLoopSafepoints -XX:LoopStripMiningIter=10000)
    # C2 waits longer, or it would spend a short run on the interpreter, which compiled code is about to replace.
    jvm_flags+=(-XX:Tier4InvocationThreshold=500000 -XX:Tier4MinInvocationThreshold=60000
        -XX:Tier4CompileThreshold=1500000 -XX:Tier4BackEdgeThreshold=400000)
    training_options=(--sync-compilation --compile-threshold=50)
    local user_flags
    read -r -a user_flags <<<"${JAVA_OPTS:-}"
    # The JVM refuses two collectors.
    [[ "${JAVA_OPTS:-} ${JAVA_TOOL_OPTIONS:-} ${JDK_JAVA_OPTIONS:-}" != *-XX:+Use*GC* ]] || unset 'jvm_flags[0]'

    find_java
    case " $* ${JAVA_OPTS:-} " in
    *" --backend=graal "* | *" --backend graal "* | *" -Dpraline.backend=graal "*) use_graal ;;
    esac
    is_built || build || exit
    read -r class_path <"$home/class-path"
    class_path=${class_path//@/"$home/"}
    use_archive
    # In the C locale, the JVM cannot open a file whose name has an accent.
    local with_locale=()
    case ${LC_ALL:-${LC_CTYPE:-${LANG:-C}}} in C | POSIX) with_locale=(env LC_ALL=C.UTF-8) ;; esac
    exec "${with_locale[@]}" "$java" "${jvm_flags[@]}" "${user_flags[@]}" \
        -cp "$class_path" dev.praline.tools.Launcher "$language" "$@"
}

fail() {
    echo "$language: $1" >&2
    exit 2
}

find_java() {
    if [ -n "${JAVA_HOME:-}" ]; then
        java=$JAVA_HOME/bin/java
        [ -x "$java" ] || fail "JAVA_HOME is $JAVA_HOME, which has no bin/java"
    else
        hash java 2>/dev/null || fail "java is not on the PATH. Install a JDK, 17 or later, or set JAVA_HOME"
        java=$(hash -t java)
    fi
}

use_graal() {
    local version
    version=$("$java" -fullversion 2>&1)
    version=${version#*\"}
    [[ $version == 25[.+-]* ]] ||
        fail "the Graal back end needs JDK 25, and $java is ${version%\"*}. Set JAVA_HOME, or use --backend=bytecode"
    home+=-graal
    modules+=(graal-backend)
    jvm_flags+=(--add-modules=jdk.internal.vm.ci --add-exports=java.base/jdk.internal.module=ALL-UNNAMED)
    training_options+=(--backend=graal)
}

is_built() {
    local module sources=("$root/pom.xml" "$root/bin/launch.bash")
    for module in framework dsl-processor "${modules[@]}"; do
        sources+=("$root/$module/pom.xml" "$root/$module/src/main")
    done
    [ -f "$home/class-path" ] && [ -z "$(find "${sources[@]}" -newer "$home/class-path" -print -quit 2>/dev/null)" ]
}

# Runs in a subshell, whose exit frees the lock. All languages share the modules' target folders, and so one lock.
build() (
    lock=$root/target/launcher/lock
    mkdir -p "${lock%/*}" && [ -w "${lock%/*}" ] || fail "cannot build, as $root/target is not writable"
    until ln -s $$ "$lock" 2>/dev/null; do
        owner=$(readlink "$lock") && ! kill -0 "$owner" 2>/dev/null && rm -f "$lock"
        sleep 0.2
    done
    trap 'rm -f "$lock"' EXIT
    is_built && exit

    hash mvn 2>/dev/null || fail "building needs Maven 3.8 or later, and mvn is not on the PATH"
    echo "$language: building, as this is the first run or sources have changed" >&2
    rm -rf "$home.new" && mkdir "$home.new" && cd "$root" || exit 2
    # Dated before the build, so that an edit made during it counts as a change.
    touch "$home.new/started"
    projects=$(IFS=, && echo "${modules[*]}")
    mvn --quiet --batch-mode -Dquick -Dmaven.test.skip --projects "$projects" --also-make package \
        dependency:build-classpath -DincludeScope=runtime -Dmdep.outputFile=target/runtime-class-path \
        </dev/null >"$home.new/log" 2>&1 || { cat "$home.new/log" >&2 && fail "the build failed"; }
    collect_jars "$home.new" || fail "the build's jars could not be copied"
    touch -r "$home.new/started" "$home.new/class-path"
    rm -rf "$home" && mv "$home.new" "$home"
)

# The launcher runs from copies, because a later Maven run would pull the jars from under it and outdate the archive.
# In the class path that this writes, @ stands for the folder, so that the checkout can move.
collect_jars() {
    local module jar dependencies path=
    for module in "${modules[@]}"; do
        IFS=: read -r -a dependencies <"$module/target/runtime-class-path"
        for jar in "$module"/target/praline-*.jar "${dependencies[@]}"; do
            [ -f "$1/${jar##*/}" ] && continue
            cp "$jar" "$1" || return
            path+=${path:+:}@${jar##*/}
        done
    done
    echo "$path" >"$1/class-path"
}

# An archive fits one JDK, one collector and one place. It is written under another name and then moved, so concurrent
# runs never see half of one. An empty one records that this JDK cannot make any.
use_archive() {
    local key archive quiet=('-Xlog:cds*=off')
    key=$({ ls -Lli "$java" && echo "$home ${jvm_flags[*]}"; } | cksum)
    archive=$home/classes-${key%% *}.jsa
    if [ ! -e "$archive" ] && [ -w "$home" ]; then
        "$java" "${jvm_flags[@]}" "-XX:ArchiveClassesAtExit=$archive.$$" -cp "$class_path" \
            dev.praline.tools.Launcher "$language" "${training_options[@]}" "$training" </dev/null >/dev/null 2>&1
        touch "$archive.$$" && mv -f "$archive.$$" "$archive"
    fi
    [ ! -s "$archive" ] || jvm_flags+=("-XX:SharedArchiveFile=$archive" "${quiet[@]}")
}
