<?xml version="1.0" encoding="UTF-8"?>
<!-- The steps that every bundle shares. -->
<project name="common">
  <!--
    The game needs java.desktop (with sound and printing), jdk.charsets for old code pages, jdk.accessibility for
    screen readers and jdk.localedata for dates. The rest is for students' JARs, which run on this Java too.
    The image is not compressed: that slows the launch, and makes the zip and the installer larger.
  -->
  <macrodef name="link-runtime">
    <attribute name="jdk"/>
    <attribute name="to"/>
    <sequential>
      <exec executable="${java.home}/bin/jlink" failonerror="true">
        <arg value="--module-path"/>
        <arg file="@{jdk}/jmods"/>
        <arg value="--add-modules"/>
        <arg value="java.se,jdk.accessibility,jdk.charsets,jdk.localedata,jdk.random,jdk.unsupported,jdk.zipfs"/>
        <arg value="--include-locales=en,es,fr,de,it,pt,ru"/>
        <arg line="--strip-java-debug-attributes --no-header-files --no-man-pages --output"/>
        <arg file="@{to}"/>
      </exec>
    </sequential>
  </macrodef>

  <!--
    Lists the classes for a class-data archive: Java's own choice, the preload list, and what a few seconds of the
    real window load. With no display the game exits at once, and the list is merely less complete.
  -->
  <macrodef name="list-classes">
    <attribute name="runtime"/>
    <attribute name="to"/>
    <sequential>
      <echo message="If there is a display, the window now opens for eight seconds and is then stopped."/>
      <exec executable="${java.home}/bin/java" timeout="8000" output="${work}/rehearsal.log" resultproperty="ignored">
        <env key="HANGMAN_HOME" file="${work}/home"/>
        <arg line="-XX:TieredStopAtLevel=1 -Xshare:off"/>
        <arg value="-XX:DumpLoadedClassList=${work}/loaded.txt"/>
        <arg value="-jar"/>
        <arg file="target/hangman.jar"/>
      </exec>
      <copy file="assets/preload.txt" todir="${work}">
        <filterchain>
          <replacestring from="." to="/"/>
        </filterchain>
      </copy>
      <concat destfile="@{to}" fixlastline="true" eol="lf">
        <file file="@{runtime}/lib/classlist"/>
        <file file="${work}/preload.txt"/>
        <file file="${work}/loaded.txt"/>
        <filterchain>
          <replaceregex pattern=" id: \d+" replace=""/>
        </filterchain>
      </concat>
    </sequential>
  </macrodef>
</project>
