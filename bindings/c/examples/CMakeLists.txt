cmake_minimum_required(VERSION 3.13)
project(listing C)

find_package(PkgConfig REQUIRED)
pkg_check_modules(AGT REQUIRED IMPORTED_TARGET agt)

add_executable(listing listing.c)
target_link_libraries(listing PRIVATE PkgConfig::AGT)
