<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.praline</groupId>
    <artifactId>praline-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>praline-examples-simplelang</artifactId>
  <name>Praline SimpleLanguage</name>
  <description>A small dynamic language, written with Praline's public API as a model to copy.</description>

  <properties>
    <antlr.version>4.13.2</antlr.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.praline</groupId>
      <artifactId>praline-framework</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.antlr</groupId>
      <artifactId>antlr4-runtime</artifactId>
      <version>${antlr.version}</version>
    </dependency>
    <!-- Only so that the reactor builds the processor first. -->
    <dependency>
      <groupId>dev.praline</groupId>
      <artifactId>praline-dsl-processor</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.praline</groupId>
      <artifactId>praline-tools</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.praline</groupId>
      <artifactId>praline-tck</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.antlr</groupId>
        <artifactId>antlr4-maven-plugin</artifactId>
        <version>${antlr.version}</version>
        <configuration>
          <listener>false</listener>
          <treatWarningsAsErrors>true</treatWarningsAsErrors>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>antlr4</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <annotationProcessorPaths combine.children="append">
            <path>
              <groupId>dev.praline</groupId>
              <artifactId>praline-dsl-processor</artifactId>
              <version>${project.version}</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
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
        <!-- The tiers are named, so that a missing Graal is a failure and not a skip. -->
        <praline.tck.tiers>interpreter,bytecode,bytecode-stress,graal,graal-stress</praline.tck.tiers>
        <!-- Optimizing Graal itself would double the time of these short tests. -->
        <argLine>${graal.flags} -XX:TieredStopAtLevel=1 -Dpraline.tck.tiers=${praline.tck.tiers}</argLine>
      </properties>
      <dependencies>
        <dependency>
          <groupId>dev.praline</groupId>
          <artifactId>praline-graal-backend</artifactId>
          <version>${project.version}</version>
          <scope>test</scope>
        </dependency>
      </dependencies>
    </profile>
  </profiles>
</project>
