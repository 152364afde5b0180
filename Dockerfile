# Jury with its compilers. It needs no privilege: docs/install.md has the commands.
ARG BASE=debian:12

FROM $BASE AS build
RUN apt-get update && apt-get install --yes --no-install-recommends default-jdk-headless maven
COPY . /source
RUN cd /source && mvn --batch-mode --quiet -Dquick --projects packaging --also-make package

FROM $BASE
COPY --from=build /source/packaging/target/jury_*_all.deb /tmp/jury.deb
# All that the package recommends, but not what those recommend. A container has no use for bubblewrap.
RUN apt-get update \
  && apt-get install --yes --no-install-recommends /tmp/jury.deb \
    $(dpkg-deb --field /tmp/jury.deb Recommends | tr -d , | sed s/bubblewrap//) \
  && rm -r /tmp/jury.deb /var/lib/apt/lists/* \
  && useradd --uid 1000 --create-home jury \
  && install --directory --mode 1777 /cache /contest

# Any user can keep a cache here. A volume makes it last.
ENV XDG_CACHE_HOME=/cache LANG=C.UTF-8
USER jury
WORKDIR /contest
ENTRYPOINT ["jury"]
