<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.praline</groupId>
    <artifactId>praline-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>praline-partial-evaluator</artifactId>
  <name>Praline partial evaluator</name>
  <description>Derives compilation graphs from interpreters, and JVM bytecode from the graphs.</description>

  <properties>
    <!-- Tests compare the messages of exceptions, which HotSpot drops from those that hot code throws. -->
    <argLine>-XX:-OmitStackTraceInFastThrow</argLine>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.praline</groupId>
      <artifactId>praline-framework</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.ow2.asm</groupId>
      <artifactId>asm-tree</artifactId>
      <version>${asm.version}</version>
    </dependency>
  </dependencies>
</project>
