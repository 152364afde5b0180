<?xml version="1.0" encoding="UTF-8"?>
<!-- What is installed. The Debian package is made from the tar. -->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>contents</id>
  <formats>
    <format>zip</format>
    <format>tar</format>
  </formats>
  <files>
    <file>
      <source>../jury</source>
      <fileMode>0755</fileMode>
    </file>
    <file>
      <source>jury.cmd</source>
      <fileMode>0644</fileMode>
      <lineEnding>crlf</lineEnding>
    </file>
    <file>
      <source>../grader/target/jury.jar</source>
      <outputDirectory>lib</outputDirectory>
      <fileMode>0644</fileMode>
    </file>
  </files>
  <fileSets>
    <fileSet>
      <directory>..</directory>
      <outputDirectory>.</outputDirectory>
      <directoryMode>0755</directoryMode>
      <includes>
        <include>README.md</include>
        <include>CHANGELOG.md</include>
        <include>LICENSE</include>
        <include>cases/**</include>
        <include>docs/**</include>
        <include>examples/**</include>
        <!-- The manual points to it for the compilers' commands. -->
        <include>grader/src/main/resources/jury/language/languages.yaml</include>
      </includes>
    </fileSet>
  </fileSets>
</assembly>
