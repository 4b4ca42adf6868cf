//! A few tools, shared by an agent loop and an MCP server.
