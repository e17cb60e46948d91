<?xml version="1.0" encoding="UTF-8"?>
<!-- A Java host that TeaVM translates. .ci/web compares what it prints under Node and on a JVM. -->
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>example</groupId>
  <artifactId>teavm-host</artifactId>
  <version>1</version>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.subsoil</groupId>
      <artifactId>subsoil-dig-combat</artifactId>
      <version>${subsoil.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.subsoil</groupId>
      <artifactId>subsoil-minesweeper</artifactId>
      <version>${subsoil.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.subsoil</groupId>
      <artifactId>subsoil-teavm</artifactId>
      <version>${subsoil.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <version>3.5.0</version>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.16.0</version>
        <configuration>
          <proc>none</proc>
        </configuration>
      </plugin>
      <plugin>
        <groupId>org.teavm</groupId>
        <artifactId>teavm-maven-plugin</artifactId>
        <version>0.16.0</version>
        <executions>
          <execution>
            <goals>
              <goal>compile</goal>
            </goals>
            <configuration>
              <mainClass>hosts.Translated</mainClass>
              <optimizationLevel>ADVANCED</optimizationLevel>
              <targetDirectory>target</targetDirectory>
              <targetFileName>translated.cjs</targetFileName>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
