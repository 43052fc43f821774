<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.praline</groupId>
    <artifactId>praline-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>praline-bom</artifactId>
  <packaging>pom</packaging>
  <name>Praline BOM</name>
  <description>Matching versions of Praline's modules and, through the parent, of the JUnit that the TCK needs.</description>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>dev.praline</groupId>
        <artifactId>praline-framework</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.praline</groupId>
        <artifactId>praline-dsl-processor</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.praline</groupId>
        <artifactId>praline-partial-evaluator</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.praline</groupId>
        <artifactId>praline-graal-backend</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.praline</groupId>
        <artifactId>praline-tck</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.praline</groupId>
        <artifactId>praline-tools</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.praline</groupId>
        <artifactId>praline-script</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.praline</groupId>
        <artifactId>praline-polyglot</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.praline</groupId>
        <artifactId>praline-examples-simplelang</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.praline</groupId>
        <artifactId>praline-examples-lox</artifactId>
        <version>${project.version}</version>
      </dependency>
    </dependencies>
  </dependencyManagement>
</project>
