<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.subsoil</groupId>
    <artifactId>subsoil-parent</artifactId>
    <version>2.0.0</version>
  </parent>

  <artifactId>subsoil-minesweeper</artifactId>
  <name>Subsoil minesweeper</name>
  <description>A minesweeper board, timed game, construction kit and solver.</description>

  <properties>
    <jmh.skip>false</jmh.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.subsoil</groupId>
      <artifactId>subsoil-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.dataformat</groupId>
      <artifactId>jackson-dataformat-csv</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>build-helper-maven-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
