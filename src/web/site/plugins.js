// `gridwright serve --plugin` answers for this file with the plug-ins' genres, and the texts of genre files.
export default [];
