<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.praline</groupId>
    <artifactId>praline-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>praline-graal-backend</artifactId>
  <name>Praline Graal back end</name>
  <description>Hands compilation graphs to Graal, and installs its machine code through JVMCI. Needs JDK 25.</description>

  <properties>
    <!-- "release" would hide JVMCI. The classes are still for 17, so that any JDK can say why it cannot use them. -->
    <java.release/>
    <maven.compiler.source>17</maven.compiler.source>
    <maven.compiler.target>17</maven.compiler.target>
    <lint>all,-processing,-options,-classfile</lint>
    <argLine>${graal.flags}</argLine>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.praline</groupId>
      <artifactId>praline-partial-evaluator</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.graalvm.compiler</groupId>
      <artifactId>compiler</artifactId>
      <version>${graal.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-compile</id>
            <configuration>
              <compilerArgs combine.children="append">
                <arg>--add-modules=jdk.internal.vm.ci</arg>
                <arg>--add-exports=java.base/jdk.internal.module=ALL-UNNAMED</arg>
                <arg>--add-exports=jdk.internal.vm.ci/jdk.vm.ci.code=ALL-UNNAMED</arg>
                <arg>--add-exports=jdk.internal.vm.ci/jdk.vm.ci.hotspot=ALL-UNNAMED</arg>
                <arg>--add-exports=jdk.internal.vm.ci/jdk.vm.ci.meta=ALL-UNNAMED</arg>
                <arg>--add-exports=jdk.internal.vm.ci/jdk.vm.ci.runtime=ALL-UNNAMED</arg>
              </compilerArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-javadoc-plugin</artifactId>
        <configuration>
          <legacyMode>true</legacyMode>
          <additionalOptions>
            <option>--add-modules=jdk.internal.vm.ci</option>
            <option>--add-exports=java.base/jdk.internal.module=ALL-UNNAMED</option>
            <option>--add-exports=jdk.internal.vm.ci/jdk.vm.ci.code=ALL-UNNAMED</option>
            <option>--add-exports=jdk.internal.vm.ci/jdk.vm.ci.hotspot=ALL-UNNAMED</option>
            <option>--add-exports=jdk.internal.vm.ci/jdk.vm.ci.meta=ALL-UNNAMED</option>
            <option>--add-exports=jdk.internal.vm.ci/jdk.vm.ci.runtime=ALL-UNNAMED</option>
          </additionalOptions>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <manifestEntries>
              <!-- A module-info.java could not name JVMCI, which is exported to Graal alone. -->
              <Automatic-Module-Name>dev.praline.graal</Automatic-Module-Name>
            </manifestEntries>
          </archive>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <id>list-graal-jars</id>
            <phase>package</phase>
            <goals>
              <goal>build-classpath</goal>
            </goals>
            <configuration>
              <includeGroupIds>org.graalvm</includeGroupIds>
              <outputFile>${project.build.directory}/graal.classpath</outputFile>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
