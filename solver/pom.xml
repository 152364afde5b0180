<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>jury</groupId>
    <artifactId>jury</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>solver</artifactId>
  <description>The algorithms: no dependency, no I/O</description>
</project>
