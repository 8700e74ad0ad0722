<?xml version="1.0" encoding="UTF-8"?>
<!-- Run by "mvn -Pbundle package". -->
<project name="bundle" default="bundle">
  <property name="work" location="target/bundle-work"/>
  <property name="runtime" location="${work}/runtime"/>

  <target name="bundle">
    <delete dir="${work}"/>
    <delete dir="target/bundle"/>
    <copy file="target/hangman.jar" todir="${work}/app"/>

    <!-- jdk.charsets reads old code pages; jdk.accessibility is the bridge to screen readers. -->
    <exec executable="${java.home}/bin/jlink" failonerror="true">
      <arg line="--add-modules java.desktop,jdk.charsets,jdk.accessibility"/>
      <arg line="--strip-java-debug-attributes --no-header-files --no-man-pages --compress=2 --output"/>
      <arg file="${runtime}"/>
    </exec>

    <!--
      The class-data archive holds Java's own classes only. One that named the JAR would be thrown out
      as soon as the folder was copied. The list is what a few seconds of the real window load; with no
      display the game exits at once, and the archive is merely less complete.
    -->
    <exec executable="${runtime}/bin/java" timeout="6000" output="${work}/rehearsal.log" resultproperty="ignored">
      <env key="HANGMAN_HOME" file="${work}/home"/>
      <arg value="-XX:DumpLoadedClassList=${work}/loaded.txt"/>
      <arg value="-jar"/>
      <arg file="${work}/app/hangman.jar"/>
    </exec>
    <concat destfile="${work}/classes.txt">
      <filelist files="${runtime}/lib/classlist,${work}/loaded.txt"/>
      <filterchain>
        <linecontainsregexp negate="true">
          <regexp pattern="hangman/|com/formdev/|net/miginfocom/|de/siegmar/|picocli/"/>
        </linecontainsregexp>
        <tokenfilter>
          <replaceregex pattern=" id: \d+" replace=""/>
        </tokenfilter>
      </filterchain>
    </concat>
    <exec executable="${runtime}/bin/java" failonerror="true" output="${work}/archive.log">
      <arg value="-Xshare:dump"/>
      <arg value="-XX:SharedClassListFile=${work}/classes.txt"/>
    </exec>

    <exec executable="${java.home}/bin/jpackage" failonerror="true">
      <arg line="--type app-image --name Hangman --main-jar hangman.jar --app-version ${version}"/>
      <!-- On two cores the optimising compiler starves the launch; only code that stays hot needs it. -->
      <arg value="--java-options"/>
      <arg value="-XX:Tier3InvocationThreshold=2000 -XX:Tier3MinInvocationThreshold=1000 -XX:Tier4InvocationThreshold=150000 -XX:Tier4MinInvocationThreshold=30000 -XX:Tier4CompileThreshold=400000 -XX:Tier4BackEdgeThreshold=800000"/>
      <arg value="--input"/>
      <arg file="${work}/app"/>
      <arg value="--runtime-image"/>
      <arg file="${runtime}"/>
      <arg value="--dest"/>
      <arg file="target/bundle"/>
    </exec>
  </target>
</project>
