<?xml version="1.0" encoding="UTF-8"?>
<!-- Makes the archetype's Velocity templates of the Tiny example, so that the language is written, linted and tested once. -->
<project default="templates">
  <target name="templates">
    <delete dir="${templates}"/>
    <copy todir="${templates}" encoding="UTF-8" includeEmptyDirs="false">
      <fileset dir="${language}" includes="src/*/java/dev/praline/tiny/**,src/main/resources/**,samples/**"/>
      <firstmatchmapper>
        <regexpmapper from="(.*/java)/dev/praline/tiny/(.*)" to="\1/\2" handledirsep="true"/>
        <globmapper from="*.tiny" to="*.__artifactId__"/>
        <identitymapper/>
      </firstmatchmapper>
      <filterchain>
        <tokenfilter>
          <filetokenizer/>
          <!-- Velocity leaves alone what is between #[[ and ]]#, so only the names below are template text. -->
          <replaceregex pattern="(?s).+" replace="#[[\0]]#"/>
          <replacestring from="dev.praline.tiny" to="]]#$${package}#[["/>
          <replacestring from='"tiny"' to='"]]#$${artifactId}#[["'/>
          <replacestring from=".tiny:" to=".]]#$${artifactId}#[[:"/>
          <replacestring from='"Tiny"' to="&quot;]]#$${languageName.replaceAll('[&quot;\\]', '\\$$0')}#[[&quot;"/>
          <replacestring from="#[[]]#" to=""/>
        </tokenfilter>
      </filterchain>
    </copy>
    <copy todir="${templates}" encoding="UTF-8">
      <fileset dir="src/main/templates"/>
      <filterset>
        <filter token="praline.version" value="${praline.version}"/>
      </filterset>
    </copy>
  </target>
</project>
