<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.praline</groupId>
    <artifactId>praline-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>praline-examples-tiny</artifactId>
  <name>Praline Tiny</name>
  <description>The language of the tutorial. It is published only as the archetype, which is made from it.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <maven.deploy.skip>true</maven.deploy.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.praline</groupId>
      <artifactId>praline-framework</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.praline</groupId>
      <artifactId>praline-tools</artifactId>
      <version>${project.version}</version>
    </dependency>
    <!-- The reactor builds the processor first, and the tutorial's test compiles with it. -->
    <dependency>
      <groupId>dev.praline</groupId>
      <artifactId>praline-dsl-processor</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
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
</project>
