// `gridwright serve --plugin` answers for this file with the plug-ins' genres.
export default [];
