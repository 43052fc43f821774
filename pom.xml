<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>dev.praline</groupId>
  <artifactId>praline-parent</artifactId>
  <version>0.1.0-SNAPSHOT</version>
  <packaging>pom</packaging>

  <name>Praline</name>
  <description>Turns self-specializing AST interpreters into compilers, on any JDK from 17 on.</description>

  <licenses>
    <license>
      <name>Apache-2.0</name>
      <url>https://www.apache.org/licenses/LICENSE-2.0.txt</url>
    </license>
  </licenses>

  <modules>
    <module>framework</module>
    <module>dsl-processor</module>
    <module>partial-evaluator</module>
    <module>tck</module>
    <module>tools</module>
    <module>script</module>
    <module>examples-simplelang</module>
    <module>examples-lox</module>
    <module>polyglot</module>
    <module>examples-tiny</module>
    <module>archetype</module>
    <module>bom</module>
    <module>benchmarks</module>
    <module>integration-tests</module>
  </modules>

  <properties>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <!-- Not maven.compiler.release, on whose empty value in graal-backend the Javadoc plugin fails. -->
    <java.release>17</java.release>
    <!-- True in a module that is not published. -->
    <maven.install.skip>false</maven.install.skip>
    <asm.version>9.11.1</asm.version>
    <!--
      "processing" reports annotations that no processor claims, such as @NullMarked. "exports" would make every
      language put JSpecify on its module path.
    -->
    <lint>all,-processing,-exports</lint>
    <!--
      Error Prone checks that fight this domain:
        ReferenceEquality       shapes, nodes and cache keys are compared by identity on purpose
        EnumOrdinal             tags and opcodes index tables
        ArrayRecordComponent    frame states and signatures hold arrays, and are never compared
        ImmutableEnumChecker    enum constants carry method handles, types and functions
        IdentityHashMapUsage    a compiler keys most maps by identity, and says so where it creates them
        ArgumentSelectionDefectChecker  the minimum of an intersection of ranges is a Math.max
        StaticAssignmentOfThrowable  stackless control-flow exceptions are singletons
    -->
    <errorprone.options>-XepExcludedPaths:.*/generated-(test-)?sources/.* -Xep:ReferenceEquality:OFF -Xep:EnumOrdinal:OFF -Xep:ArrayRecordComponent:OFF -Xep:ImmutableEnumChecker:OFF -Xep:StaticAssignmentOfThrowable:OFF -Xep:IdentityHashMapUsage:OFF -Xep:ArgumentSelectionDefectChecker:OFF</errorprone.options>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>org.junit</groupId>
        <artifactId>junit-bom</artifactId>
        <version>5.14.5</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <version>1.0.0</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-clean-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-dependency-plugin</artifactId>
          <version>3.8.1</version>
        </plugin>
        <plugin>
          <groupId>com.diffplug.spotless</groupId>
          <artifactId>spotless-maven-plugin</artifactId>
          <version>3.5.0</version>
          <configuration>
            <java>
              <palantirJavaFormat>
                <version>2.89.0</version>
              </palantirJavaFormat>
            </java>
          </configuration>
        </plugin>
        <!-- A module adds a processor with <annotationProcessorPaths combine.children="append">. -->
        <plugin>
          <artifactId>maven-compiler-plugin</artifactId>
          <version>3.14.1</version>
          <configuration>
            <release>${java.release}</release>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-resources-plugin</artifactId>
          <version>3.3.1</version>
        </plugin>
        <plugin>
          <artifactId>maven-jar-plugin</artifactId>
          <version>3.4.2</version>
          <configuration>
            <archive>
              <manifest>
                <addDefaultImplementationEntries>true</addDefaultImplementationEntries>
              </manifest>
            </archive>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-surefire-plugin</artifactId>
          <version>3.5.4</version>
          <configuration>
            <useModulePath>false</useModulePath>
          </configuration>
        </plugin>
      </plugins>
    </pluginManagement>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-compile</id>
            <configuration>
              <compilerArgs combine.children="append">
                <!-- Linking the first invokedynamic concatenation costs a program tens of milliseconds at start. -->
                <arg>-XDstringConcat=inline</arg>
              </compilerArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <!--
        Sources and Javadoc are packed in the install phase, so that "verify" does not wait for them. They get a folder of
        their own, as scripts take every jar in target for code.
      -->
      <plugin>
        <artifactId>maven-source-plugin</artifactId>
        <version>3.3.1</version>
        <executions>
          <execution>
            <id>attach-sources</id>
            <phase>install</phase>
            <goals>
              <goal>jar-no-fork</goal>
            </goals>
            <configuration>
              <skipSource>${maven.install.skip}</skipSource>
              <outputDirectory>${project.build.directory}/attachments</outputDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-javadoc-plugin</artifactId>
        <version>3.12.0</version>
        <configuration>
          <doclint>all,-missing</doclint>
          <quiet>true</quiet>
          <use>false</use>
          <excludePackageNames>*.internal:*.internal.*</excludePackageNames>
          <detectOfflineLinks>false</detectOfflineLinks>
        </configuration>
        <executions>
          <execution>
            <id>attach-javadoc</id>
            <phase>install</phase>
            <goals>
              <goal>jar</goal>
            </goals>
            <configuration>
              <skip>${maven.install.skip}</skip>
              <jarOutputDirectory>${project.build.directory}/attachments</jarOutputDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-install-plugin</artifactId>
        <version>3.1.4</version>
        <executions>
          <!-- The default execution would run before the two above. -->
          <execution>
            <id>default-install</id>
            <phase>none</phase>
          </execution>
          <execution>
            <id>install-with-attachments</id>
            <phase>install</phase>
            <goals>
              <goal>install</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>jdk-25</id>
      <activation>
        <jdk>[25,26)</jdk>
      </activation>
      <properties>
        <!-- It has to be the JDK's own version. -->
        <graal.version>25.0.3</graal.version>
        <!-- For a test JVM, with Graal's own checks of the graphs that it is given. -->
        <graal.flags>--add-modules jdk.internal.vm.ci --add-exports java.base/jdk.internal.module=ALL-UNNAMED -ea:jdk.graal...</graal.flags>
      </properties>
      <modules>
        <module>graal-backend</module>
      </modules>
    </profile>

    <profile>
      <id>newer-lint</id>
      <activation>
        <jdk>[21,)</jdk>
      </activation>
      <properties>
        <!-- Nodes adopt their children, and so hand out "this", while they are constructed. -->
        <lint>all,-processing,-exports,-this-escape</lint>
      </properties>
    </profile>

    <!-- Formatting, lint and nullness. -Dquick leaves them out. -->
    <profile>
      <id>checks</id>
      <activation>
        <property>
          <name>!quick</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <groupId>com.diffplug.spotless</groupId>
            <artifactId>spotless-maven-plugin</artifactId>
            <executions>
              <execution>
                <goals>
                  <goal>check</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <configuration>
              <compilerArgs>
                <arg>-XDcompilePolicy=simple</arg>
                <arg>--should-stop=ifError=FLOW</arg>
              </compilerArgs>
              <annotationProcessorPaths>
                <path>
                  <groupId>com.google.errorprone</groupId>
                  <artifactId>error_prone_core</artifactId>
                  <!-- The last version that runs on JDK 17. -->
                  <version>2.42.0</version>
                </path>
                <path>
                  <groupId>com.uber.nullaway</groupId>
                  <artifactId>nullaway</artifactId>
                  <version>0.13.2</version>
                </path>
              </annotationProcessorPaths>
            </configuration>
            <executions>
              <execution>
                <id>default-compile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>-Xlint:${lint}</arg>
                    <arg>-Werror</arg>
                    <arg>-Xplugin:ErrorProne ${errorprone.options} -XepOpt:NullAway:OnlyNullMarked=true -Xep:NullAway:ERROR</arg>
                  </compilerArgs>
                </configuration>
              </execution>
              <execution>
                <id>default-testCompile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <!-- Tests of a compiler are odd Java on purpose, so only Error Prone's errors apply. -->
                    <arg>-Xplugin:ErrorProne ${errorprone.options} -XepDisableAllWarnings -XepOpt:NullAway:OnlyNullMarked=true -Xep:NullAway:OFF</arg>
                  </compilerArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
