<?xml version="1.0" encoding="UTF-8"?>
<!-- Run by "mvn -Pbundle package": the game with a Java of its own, for the system it is built on. -->
<project name="bundle" default="bundle">
  <property name="work" location="target/bundle-work"/>
  <property name="folder" location="target/bundle/Hangman"/>
  <property name="runtime" location="${work}/runtime"/>
  <import file="common.xml"/>

  <condition property="scripted">
    <os name="Linux"/>
  </condition>

  <target name="bundle" depends="runtime,with-scripts,with-jpackage"/>

  <target name="runtime">
    <delete dir="${work}"/>
    <delete dir="target/bundle"/>
    <link-runtime jdk="${java.home}" to="${runtime}"/>
    <list-classes runtime="${runtime}" to="${work}/classes.txt"/>
    <!-- With no JAR named, this archive has only Java's classes, and stays good in any folder. -->
    <exec executable="${runtime}/bin/java" failonerror="true" output="${work}/archive.log">
      <arg value="-Xshare:dump"/>
      <arg value="-XX:SharedClassListFile=${work}/classes.txt"/>
    </exec>
  </target>

  <!-- On Linux, jpackage's launcher asks rpm and dpkg who owns it at every start. -->
  <target name="with-scripts" if="${scripted}">
    <move file="${runtime}" tofile="${folder}/lib/runtime"/>
    <copy file="target/hangman.jar" todir="${folder}/lib/app"/>
    <copy file="${work}/classes.txt" todir="${folder}/lib/app"/>
    <copy file="src/bundle/linux/launcher.sh" tofile="${folder}/bin/Hangman"/>
    <copy file="src/bundle/linux/launcher.sh" tofile="${folder}/bin/hangman-console"/>
    <chmod dir="${folder}/bin" includes="*" perm="755"/>
    <exec executable="${folder}/bin/hangman-console" failonerror="true">
      <arg value="--prepare"/>
    </exec>
  </target>

  <target name="with-jpackage" unless="${scripted}">
    <copy file="target/hangman.jar" todir="${work}/app"/>
    <exec executable="${java.home}/bin/jpackage" failonerror="true">
      <arg line="--type app-image --name Hangman --main-jar hangman.jar --app-version ${version}"/>
      <arg line="--java-options -XX:TieredStopAtLevel=1"/>
      <arg line="--add-launcher hangman-console=src/bundle/console.properties"/>
      <arg value="--input"/>
      <arg file="${work}/app"/>
      <arg value="--runtime-image"/>
      <arg file="${runtime}"/>
      <arg value="--dest"/>
      <arg file="target/bundle"/>
    </exec>
  </target>
</project>
