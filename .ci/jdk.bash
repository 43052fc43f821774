# Finds JDKs for the scripts that need both 17 and 25.

cache="${XDG_CACHE_HOME:-$HOME/.cache}/praline"

# Prints the home of an installed JDK with the given feature version.
find_jdk() {
    local home
    for home in "${JAVA_HOME:-}" /usr/lib/jvm/* /Library/Java/JavaVirtualMachines/*/Contents/Home \
        "$cache/jdk-$1/lib/jvm"; do
        if [ -x "$home/bin/javac" ] && grep -qs "^JAVA_VERSION=\"$1[.\"-]" "$home/release"; then
            echo "$home"
            return
        fi
    done
    return 1
}
